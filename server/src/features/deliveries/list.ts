import { z } from 'zod';
import { statement, type Sql } from '../../db/statement.ts';
import { deliveryIds, eventIds } from '../../platform/ids.ts';
import type { LaneRow } from '../../queue/lanes.ts';
import { RECEIPT_DUE_MS } from '../../queue/receipts.ts';
import { scan, spanOfTime, type Span, type Stretch } from '../../queue/scan.ts';
import { stateOf, states, type State } from '../../queue/states.ts';
import type { SignedInContext } from '../../rpc/context.ts';
import { invalidField } from '../../rpc/errors.ts';
import { id, instant, text } from '../../rpc/fields.ts';
import { listOwned } from '../webhooks/owned.ts';
import {
  processingStates,
  selectRecords,
  STATUS_OF,
  statuses,
  toRecord,
  type DeliveryRecord,
} from './views.ts';

export const deliveryFilters = z.strictObject({
  webhookId: id.optional(),
  status: z
    // A repeated parameter arrives as a list.
    .preprocess((given: string) => [given].flat().join(), z.string())
    .transform((list) =>
      list
        .toUpperCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .pipe(z.array(z.enum(statuses)))
    .optional()
    .describe('PENDING, SUCCESS, FAILED or SKIPPED; or several, with commas.'),
  processing: z.enum(processingStates).optional().describe('By receipt. "awaiting" includes the overdue.'),
  event: text(100).optional(),
  eventId: id.optional(),
  since: instant.optional().describe('Created at this time or later.'),
  until: instant.optional().describe('Created at this time or earlier.'),
});

type Filters = z.output<typeof deliveryFilters>;

const STATE_OF_PROCESSING = {
  awaiting: 'awaiting',
  overdue: 'awaiting',
  processed: 'processed',
  failed: 'unprocessed',
};

const selectFanOut = statement(
  { no: 'int', id: 'text' },
  'select fan_out from event where no = :no and id = :id',
).returning<{ fanOut: number }>();

const selectByEventName = statement(
  { webhookNo: 'int', event: 'text', from: 'int', to: 'int', stateMask: 'int', limit: 'int' },
  `select no from delivery where webhook_no = :webhookNo and event = :event and no >= :from and no < :to
     and ((:stateMask >> state) & 1) = 1 order by webhook_no desc, no desc limit :limit`,
).returning<{ no: number }>();

const total = (lane: LaneRow, counted: readonly State[]) =>
  counted.reduce((sum, state) => sum + lane[state], 0);

const statesMatching = ({ status, processing }: Filters) =>
  states.filter(
    (state) =>
      (!status || status.includes(STATUS_OF[state])) &&
      (!processing || STATE_OF_PROCESSING[processing] === state),
  );

/**
 * Walks whichever index is narrower for each webhook: the one by state, or the one by event name. The lanes' counts only
 * choose between them, since a delivery may have changed state after they were read.
 */
async function findNewest(
  sql: Sql,
  lanes: LaneRow[],
  filters: Filters,
  span: Span,
  limit: number,
  now: number,
) {
  const { processing, event } = filters;
  const wanted = statesMatching(filters);
  const idleSince = processing === 'overdue' ? now - RECEIPT_DUE_MS : undefined;
  const stateMask = wanted.reduce((mask, state) => mask | (1 << states.indexOf(state)), 0);
  const stretches: Stretch[] = [];
  const byName = [];
  for (const lane of lanes) {
    const { webhookNo } = lane;
    if (event !== undefined && idleSince === undefined && total(lane, wanted) * 2 > total(lane, states)) {
      byName.push({ ...span, webhookNo, event, stateMask, limit });
    } else {
      for (const state of wanted) stretches.push({ webhookNo, state, event, idleSince });
    }
  }
  const named = (await sql.each(selectByEventName, byName)).map(({ no }) => no);
  const nos = [...named, ...(await scan(sql, 'newest', stretches, span, limit))];
  return nos.toSorted((a, b) => b - a).slice(0, limit);
}

/** One page of the caller's deliveries, newest first. */
export async function listDeliveries(
  context: SignedInContext,
  { cursor, limit, ...filters }: Filters & { cursor?: string | null; limit: number },
): Promise<{ deliveries: DeliveryRecord[]; nextCursor: string | null }> {
  const { db, clock } = context.services;
  const lanes = (await listOwned(context, filters.webhookId)).map(({ lane }) => lane);
  const span = spanOfTime(filters.since, filters.until);
  if (cursor) {
    const before = deliveryIds.parse(cursor);
    if (!before) throw invalidField('cursor', 'must be the nextCursor of an earlier page');
    span.to = Math.min(span.to, before);
  }
  if (filters.eventId !== undefined) {
    // An event's deliveries are numbered consecutively, so its id only narrows the span.
    const no = eventIds.parse(filters.eventId);
    const [event] = await db.sql.run(selectFanOut, { no, id: filters.eventId });
    span.from = Math.max(span.from, no);
    span.to = Math.min(span.to, no + (event?.fanOut ?? 0));
  }

  const now = clock.now();
  const nos = await findNewest(db.sql, lanes, filters, span, limit + 1, now);
  const page = nos.slice(0, limit);
  const rows = await db.sql.run(selectRecords, { nos: page });
  const wanted = statesMatching(filters);
  return {
    deliveries: rows.filter(({ state }) => wanted.includes(stateOf(state))).map((row) => toRecord(row, now)),
    nextCursor: nos.length > limit ? deliveryIds.format(page.at(-1)!) : null,
  };
}
