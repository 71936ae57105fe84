import type { OutboundClient } from '../outbound/client.ts';
import { withoutCustomValues } from '../outbound/masking.ts';
import { webhookHeaders } from '../outbound/webhook-request.ts';
import { deliveryIds } from '../platform/ids.ts';
import type { AttemptResult } from '../queue/attempts.ts';
import type { Destination } from './messages.ts';

export interface Sendable {
  no: number;
  event: string;
  eventId: string;
  body: Buffer;
}

const valueOf = (headers: string[], name: string) => headers[headers.indexOf(name) + 1]!;

/** Signs and sends one delivery. A receiver's failure is a result like any other. */
export async function attempt(
  client: OutboundClient,
  { url, keys, headers: extra }: Destination,
  { no, event, eventId, body }: Sendable,
  now: number,
): Promise<AttemptResult> {
  const headers = webhookHeaders({
    event,
    eventId,
    deliveryId: deliveryIds.format(no),
    body,
    keys,
    now,
    extra,
  });
  const answer = withoutCustomValues(await client.post({ url, headers, body }), extra);
  return {
    startedAt: now,
    durationMs: answer.durationMs,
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
