import { z } from 'zod';
import { statement } from '../../db/statement.ts';
import { errorKinds, type ErrorKind } from '../../outbound/error-kinds.ts';
import { isoTime } from '../../platform/clock.ts';
import { deliveryIds, timeOfNumber, webhookIds } from '../../platform/ids.ts';
import { RECEIPT_DUE_MS } from '../../queue/receipts.ts';
import { stateOf, type State } from '../../queue/states.ts';
import { isoInstant } from '../../rpc/fields.ts';

export const statuses = ['PENDING', 'SUCCESS', 'FAILED', 'SKIPPED'] as const;
export const processingStates = ['awaiting', 'overdue', 'processed', 'failed'] as const;

export const STATUS_OF: Record<State, (typeof statuses)[number]> = {
  pending: 'PENDING',
  delivered: 'SUCCESS',
  processed: 'SUCCESS',
  awaiting: 'SUCCESS',
  unprocessed: 'SUCCESS',
  failed: 'FAILED',
  skipped: 'SKIPPED',
};

export const deliverySummary = z.object({
  event: z.string(),
  status: z.enum(statuses),
  responseCode: z.int().nullable().describe('Null when no answer came.'),
  attempts: z.int(),
  deliveredAt: isoInstant.nullable().describe('When the latest attempt ended.'),
});

export const deliveryRecord = deliverySummary.extend({
  id: z.string(),
  eventId: z.string(),
  webhookId: z.string(),
  createdAt: isoInstant,
  error: z.enum(errorKinds).nullable().describe('Why the latest attempt failed.'),
  nextAttemptAt: isoInstant
    .nullable()
    .describe('No sooner than this. Null in flight, or behind an earlier event of its key.'),
  inFlight: z.boolean(),
  receipt: z
    .object({
      outcome: z.enum(['processed', 'failed']),
      detail: z.string().nullable(),
      receivedAt: isoInstant,
    })
    .nullable(),
  processing: z
    .enum(processingStates)
    .nullable()
    .describe('What is known beyond the answer; null without receipts.'),
});

export type DeliveryRecord = z.infer<typeof deliveryRecord>;

interface Row {
  no: number;
  webhookNo: number;
  eventId: string;
  event: string;
  state: number;
  dueAt: number | null;
  leasedUntil: number | null;
  attempts: number;
  responseCode: number | null;
  error: ErrorKind | null;
  deliveredAt: number | null;
  receiptOutcome: 'processed' | 'failed' | null;
  receiptAt: number | null;
  receiptDetail: string | null;
}

export const selectRecords = statement(
  { nos: 'int[]' },
  `select delivery.no, webhook_no, event.id as event_id, delivery.event, state, due_at, leased_until, attempts,
     response_code, error, delivered_at, receipt_outcome, receipt_at, receipt_detail
   from delivery join event on event.no = delivery.event_no where delivery.no = any(:nos) order by delivery.no desc`,
).returning<Row>();

function processingOf(row: Row, now: number): DeliveryRecord['processing'] {
  if (row.receiptOutcome || stateOf(row.state) !== 'awaiting') return row.receiptOutcome;
  return (row.deliveredAt ?? now) < now - RECEIPT_DUE_MS ? 'overdue' : 'awaiting';
}

export const toRecord = (row: Row, now: number): DeliveryRecord => ({
  id: deliveryIds.format(row.no),
  eventId: row.eventId,
  webhookId: webhookIds.format(row.webhookNo),
  event: row.event,
  status: STATUS_OF[stateOf(row.state)],
  responseCode: row.responseCode,
  attempts: row.attempts,
  createdAt: isoTime(timeOfNumber(row.no)),
  deliveredAt: isoTime(row.deliveredAt),
  error: row.error,
  nextAttemptAt: row.dueAt === null ? null : isoTime(Math.max(row.dueAt, row.deliveredAt ?? 0)),
  inFlight: row.leasedUntil !== null,
  receipt: row.receiptOutcome && {
    outcome: row.receiptOutcome,
    detail: row.receiptDetail,
    receivedAt: isoTime(row.receiptAt ?? now),
  },
  processing: processingOf(row, now),
});
