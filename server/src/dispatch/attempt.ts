import type { OutboundClient } from '../outbound/client.ts';
import { webhookHeaders } from '../outbound/webhook-request.ts';
import { SECOND } from '../platform/clock.ts';
import { deliveryIds } from '../platform/ids.ts';
import { interruption, type AttemptResult } from '../queue/attempts.ts';
import type { Claim } from '../queue/claim.ts';

const ATTEMPT_MS = 5 * SECOND;

const valueOf = (headers: string[], name: string) => headers[headers.indexOf(name) + 1]!;

/** Signs and sends one claimed delivery. A receiver's failure is a result like any other. */
export async function attempt(client: OutboundClient, claim: Claim, now: number): Promise<AttemptResult> {
  // After a stall, another node may take this delivery over while the request is still under way.
  if (now + ATTEMPT_MS > claim.leasedUntil) {
    return interruption(
      now,
      'PageDrop stalled for too long after claiming this delivery, and did not send it.',
    );
  }
  const { event, eventId, body } = claim;
  const { url, keys, headers: extra } = claim.endpoint;
  const headers = webhookHeaders({
    event,
    eventId,
    deliveryId: deliveryIds.format(claim.no),
    body,
    keys,
    now,
    extra,
  });
  const answer = await client.post({ url, headers, body });
  return {
    startedAt: now,
    durationMs: Math.round(answer.durationMs),
    request: {
      url,
      timestamp: valueOf(headers, 'webhook-timestamp'),
      signature: valueOf(headers, 'webhook-signature'),
      bodySignature: valueOf(headers, 'X-PageDrop-Signature'),
    },
    status: answer.status,
    headers: answer.headers,
    preview: answer.preview,
    error: answer.error,
  };
}
