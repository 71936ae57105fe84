import { randomBytes } from 'node:crypto';
import type { EventData } from '@pagedrop/shared/events';
import { generateSecret, signingKey } from '@pagedrop/shared/signing';
import { webhookHeaders, type SigningKeys } from '../outbound/webhook-request.ts';

export interface ProbeOptions {
  /** The secret that signs `X-PageDrop-Signature` at present. */
  secret: string;
  /** Given during a rotation; equal to `secret` once that is activated. */
  newSecret?: string | undefined;
  /** Given once a rotation is activated, since deliveries still carry its signature. */
  oldSecret?: string | undefined;
  /** Custom headers: names and values, alternating. */
  extraHeaders?: string[] | undefined;
  webhookId: string | null;
  now: () => number;
}

export interface Probe {
  headers: string[];
  body: Buffer;
}

const event = 'webhook_test';
const hourMs = 3_600_000;
const signatureHeader = /^(X-PageDrop-Signature|webhook-signature)$/;

function keysOf(secret: string, all = [secret]): SigningKeys {
  return { body: signingKey(secret), standard: [...new Set(all)].map(signingKey) };
}

/**
 * Makes the check's requests, each at the moment it is wanted so that its timestamp is fresh. Every one but
 * the duplicate is an event of its own: an endpoint that skips known ids must not pass or fail for that reason.
 */
export function createProbes(options: ProbeOptions) {
  const { secret, newSecret = secret, oldSecret = secret, extraHeaders = [], webhookId, now } = options;
  const liveKeys = keysOf(secret, [oldSecret, secret, newSecret]);

  function newEvent(purpose: string, at = now()) {
    const data: EventData<typeof event> = { webhookId, message: `PageDrop endpoint check: ${purpose}.` };
    const id = randomBytes(12).toString('hex');
    return { id, json: JSON.stringify({ event, timestamp: new Date(at).toISOString(), data }) };
  }

  function signed({ id, json }: { id: string; json: string }, keys = liveKeys, at = now()): Probe {
    const body = Buffer.from(json);
    const ids = { eventId: `evt_${id}`, deliveryId: `check_${id}` };
    return { body, headers: webhookHeaders({ event, ...ids, body, keys, now: at, extra: extraHeaders }) };
  }

  const first = newEvent('a valid request');

  return {
    valid: () => signed(first),
    newSecretOnly: () => signed(newEvent('signed with the new secret'), keysOf(newSecret)),
    wrongSignature: () => signed(newEvent('wrong signature, to be refused'), keysOf(generateSecret())),
    missingSignature: () => withSignatures(signed(newEvent('no signature, to be refused')), () => null),
    shortSignature: () =>
      withSignatures(signed(newEvent('short signature, to be refused')), (value) => value.slice(0, 15)),
    stale: () => signed(newEvent('an hour old, to be refused', now() - hourMs), liveKeys, now() - hourMs),
    tampered(): Probe {
      const original = newEvent('original body, to be refused');
      return { ...signed(original), body: Buffer.from(original.json.replace('original', 'tampered')) };
    },
    unusualJson(): Probe {
      const { id, json } = newEvent('unusual spacing/escapes, é and ü');
      const escaped = json.replace('/', '\\/').replace('é', '\\u00E9').replace('PageDrop', '\\u0050ageDrop');
      return signed({ id, json: `{ \n\t${escaped.slice(1).replaceAll('":', '" :  ')}\n` });
    },
  };
}

function withSignatures({ headers, body }: Probe, change: (value: string) => string | null): Probe {
  const changed = headers.flatMap((name, index) => {
    if (index % 2 === 1) return [];
    const original = headers[index + 1] ?? '';
    const value = signatureHeader.test(name) ? change(original) : original;
    return value === null ? [] : [name, value];
  });
  return { headers: changed, body };
}
