import type { CheckName, Finding } from './findings.ts';

export const explanations: Record<CheckName, Pick<Finding, 'sent' | 'why' | 'fix'>> = {
  accepts_valid: {
    sent: 'A webhook_test event, signed like any delivery.',
    why: 'PageDrop counts anything but a 2xx within the timeout as a failed delivery.',
    fix: "Check that the URL is reachable and takes POST, that the endpoint holds this webhook's secret, and that it answers 2xx to event types it has no use for.",
  },
  rejects_missing_signature: {
    sent: 'A webhook_test event with neither signature header.',
    why: 'If a request needs no signature, anyone who learns the URL can invent events.',
    fix: 'Answer 401 when the signature header is absent, before doing anything with the body.',
  },
  rejects_wrong_signature: {
    sent: 'One event signed with another secret, and one whose signatures are cut short.',
    why: 'A signature protects nothing unless it is compared, and a stranger should not be able to make the endpoint throw.',
    fix: "Compute the HMAC, compare it in constant time and answer 401 on a mismatch. Compare lengths first: Node's timingSafeEqual throws when they differ.",
  },
  rejects_tampered_body: {
    sent: 'A signed event whose body was changed after signing.',
    why: 'Otherwise one captured signature vouches for any content.',
    fix: 'Compute the HMAC over the whole body of each request, and answer 401 on a mismatch.',
  },
  rejects_stale_timestamp: {
    sent: 'An event that was correctly signed an hour ago.',
    why: 'X-PageDrop-Signature covers no time of sending, so with it alone a captured request stays valid for ever.',
    fix: 'Verify webhook-signature, which covers webhook-timestamp, and answer 401 when that is more than 5 minutes from now.',
  },
  verifies_raw_body: {
    sent: 'A correctly signed event whose JSON has unusual spacing and escapes.',
    why: 'Parsing JSON and writing it again can change its bytes, so some genuine events would be refused.',
    fix: 'Compute the HMAC over the bytes as they arrived, before any JSON parser sees them.',
  },
  accepts_duplicate: {
    sent: 'The first event again, with the same webhook-id and body.',
    why: 'Retries and replays repeat an event. If the repeat is refused, PageDrop records a failure for an event that arrived.',
    fix: 'Remember each webhook-id, and answer a repeat with 200 without handling it again.',
  },
  answers_quickly: {
    sent: 'The valid event, timed from the start of the connection to the end of the answer.',
    why: 'An attempt fails at its timeout, 5 seconds unless you set another, and an endpoint that is slow when idle will pass that under load.',
    fix: 'Store the event, answer, and do the work afterwards.',
  },
  https: {
    sent: "The valid event, to the webhook's URL.",
    why: 'Signatures hide nothing: without TLS anyone on the path can read events and custom headers.',
    fix: 'Serve the endpoint over HTTPS, with a current certificate for its name from a trusted authority.',
  },
  accepts_new_secret: {
    sent: 'An event signed with the new secret alone.',
    why: 'Once the rotation is finished, deliveries carry no other signature.',
    fix: 'Give the endpoint the new secret beside the old one, deploy it everywhere, and check again.',
  },
};
