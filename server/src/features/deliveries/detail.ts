import { z } from 'zod';
import { maxPreviewBytes } from '../../outbound/answer.ts';
import { errorKinds } from '../../outbound/error-kinds.ts';
import { isoTime } from '../../platform/clock.ts';
import { deliveryIds } from '../../platform/ids.ts';
import { readAttemptLog, triggers, type Attempt } from '../../queue/attempts.ts';
import { readEvents } from '../../queue/claimed-events.ts';
import { readDeliveries } from '../../queue/deliveries.ts';
import type { SignedInContext } from '../../rpc/context.ts';
import { notFound } from '../../rpc/errors.ts';
import { isoInstant } from '../../rpc/fields.ts';
import { findByNumber } from '../webhooks/owned.ts';
import { readRequests } from './requests.ts';
import { deliveryRecord, toRecords } from './views.ts';

const headers = z.record(z.string(), z.string());

export const deliveryDetail = z.object({
  delivery: deliveryRecord.extend({ body: z.string().describe('Byte for byte as it is sent.') }),
  attempts: z
    .array(
      z.object({
        number: z.int(),
        trigger: z.enum(triggers),
        startedAt: isoInstant,
        durationMs: z.number(),
        error: z.enum(errorKinds).nullable(),
        errorMessage: z.string().nullable(),
        status: z.int().nullable().describe('The HTTP status; null when no answer came.'),
        headers: headers.describe("The answer's headers."),
        preview: z.string().describe("The start of the answer's body."),
        truncated: z.boolean().describe('The body went on beyond the preview.'),
        request: z
          .object({
            url: z.string().nullable().describe('Null if it was pulled.'),
            headers,
            body: z.string().optional().describe("Left out, it is the delivery's."),
          })
          .nullable()
          .describe('Without custom headers, which are secret.'),
      }),
    )
    .describe('Of more than 110, the first and the latest.'),
});

export async function findOwnedDelivery(context: SignedInContext, id: string) {
  const [delivery] = await readDeliveries(context.services.db.sql, [deliveryIds.parse(id)]);
  if (!delivery) throw notFound('delivery');
  return { delivery, ...(await findByNumber(context, delivery.webhookNo, 'delivery')) };
}

/** Version 0.1 didn't record it. There a preview that is full, less a split character, is cut unless its length was announced. */
function isTruncated({ extras, request, preview, headers }: Attempt): boolean {
  if (!Array.isArray(request)) return extras?.truncated ?? false;
  const bytes = Buffer.byteLength(preview);
  return bytes > maxPreviewBytes - 4 && Number(headers['content-length']) !== bytes;
}

export async function readDelivery(
  context: SignedInContext,
  id: string,
): Promise<z.infer<typeof deliveryDetail>> {
  const { services } = context;
  const { delivery, ...owned } = await findOwnedDelivery(context, id);
  const attempts = readAttemptLog(delivery.attemptLog, delivery.attempts);
  const [[record], events] = await Promise.all([
    toRecords(services, [delivery]),
    readEvents(services.db.sql, [delivery.eventNo]),
  ]);
  const event = events.get(delivery.eventNo);
  if (!record || !event) throw notFound('delivery');

  const sent = { no: delivery.no, event };
  const { body, requests } = await readRequests(services, owned, sent, attempts, record.status === 'PENDING');
  return {
    delivery: { ...record, body },
    attempts: attempts.map((attempt, index) => ({
      ...attempt,
      startedAt: isoTime(attempt.startedAt),
      error: attempt.error?.kind ?? null,
      errorMessage: attempt.error?.message ?? null,
      truncated: isTruncated(attempt),
      request: requests[index] ?? null,
    })),
  };
}
