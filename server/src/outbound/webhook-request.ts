import { signBody, signStandard, type SigningKey } from '@pagedrop/shared/signing';

export interface SigningKeys {
  /** Signs `X-PageDrop-Signature`. */
  body: SigningKey;
  /** Each adds a value to `webhook-signature`; there are two during a rotation. */
  standard: SigningKey[];
}

interface WebhookRequest {
  event: string;
  eventId: string;
  deliveryId: string;
  body: Buffer;
  keys: SigningKeys;
  /** Unix milliseconds. */
  now: number;
  /** Custom headers: names and values, alternating. */
  extra: string[];
}

/** The headers of one attempt: names and values, alternating. */
export function webhookHeaders(request: WebhookRequest): string[] {
  const { event, eventId, deliveryId, body, keys, now, extra } = request;
  const timestamp = Math.floor(now / 1000);
  // prettier-ignore
  return [
    'Content-Type', 'application/json',
    'User-Agent', 'PageDrop-Webhook/1.0',
    'X-PageDrop-Event', event,
    'X-PageDrop-Signature', signBody(keys.body, body),
    'X-PageDrop-Delivery', deliveryId,
    'webhook-id', eventId,
    'webhook-timestamp', String(timestamp),
    'webhook-signature', keys.standard.map((key) => signStandard(key, eventId, timestamp, body)).join(' '),
    ...extra,
  ];
}

const ownHeader = /^(content-type|user-agent|x-pagedrop-.*|webhook-(id|timestamp|signature))$/i;
const transportHeader =
  /^(host|content-(length|encoding)|transfer-encoding|connection|keep-alive|upgrade|expect|te|trailer|proxy-.*)$/i;

/** Why a webhook may not carry this header, or null. Never quotes the value, which may be a secret. */
export function customHeaderRefusal(name: string, value: string): string | null {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) {
    return `${JSON.stringify(name)} is not a header name. Use letters, digits and hyphens, with no spaces or colon.`;
  }
  if (ownHeader.test(name)) return `PageDrop sets ${name} itself. Choose another header name.`;
  if (transportHeader.test(name)) return `${name} controls the connection or the framing, and can't be set.`;
  if (/[^\t -~]/.test(value)) {
    return `The value of ${name} may hold only printable ASCII, on one line. Encode other text, for instance as base64.`;
  }
  return null;
}
