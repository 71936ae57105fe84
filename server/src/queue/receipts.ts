import { statement } from '../db/statement.ts';
import { MINUTE } from '../platform/clock.ts';
import { changeDeliveries, readDeliveries, type Change, type Delivery } from './deliveries.ts';
import type { LaneRow, Lanes } from './lanes.ts';
import type { Queue } from './queue.ts';
import { scan, spanOfTime, type Range } from './scan.ts';
import { codeOf, PENDING, stateOf, type State } from './states.ts';

/** How long after the attempt a missing receipt counts as overdue. */
export const RECEIPT_DUE_MS = 15 * MINUTE;

export const overdueRange = (webhookNo: number, now: number): Range => ({
  webhookNo,
  state: 'awaiting',
  idleSince: now - RECEIPT_DUE_MS,
});

export async function hasOverdueReceipts({ db, clock }: Queue, lane: LaneRow): Promise<boolean> {
  if (lane.awaiting === 0) return false;
  const now = db.clock.now();
  const oldEnough = spanOfTime(clock, undefined, now - RECEIPT_DUE_MS);
  return (await scan(db.sql, 'oldest', [overdueRange(lane.webhookNo, now)], oldEnough, 1)).length > 0;
}

export interface VerifiedReceipt {
  no: number;
  outcome: 'processed' | 'failed';
  detail: string | null;
}

const noteOnPending = statement(
  { no: 'int', receiptOutcome: 'text', receiptDetail: 'text?', receiptAt: 'int' },
  `update pending_delivery set receipt_outcome = :receiptOutcome, receipt_detail = :receiptDetail,
     receipt_at = :receiptAt where no = :no`,
);

function stateAfter(delivery: Delivery, outcome: VerifiedReceipt['outcome']): State {
  const state = stateOf(delivery.state);
  if (outcome === 'failed') return state === 'delivered' || state === 'awaiting' ? 'unprocessed' : state;
  // In flight, or behind another of its order key: the attempt will find the receipt when it is recorded.
  if (state === 'pending' && delivery.dueAt === null) return state;
  // Whatever became of the answer, the event arrived and took effect.
  return 'processed';
}

/** Records receipts. A repeat changes nothing, and nothing follows `processed`. */
export async function recordReceipts(lanes: Lanes, receipts: VerifiedReceipt[]): Promise<void> {
  const { tx } = lanes;
  const receiptAt = tx.clock.now();
  const byDelivery = Map.groupBy(receipts, ({ no }) => no);
  const changes: Change[] = [];
  const stillPending = [];

  for (const delivery of await readDeliveries(lanes, [...byDelivery.keys()])) {
    const given = byDelivery.get(delivery.no)!;
    const { outcome, detail } = given.find((receipt) => receipt.outcome === 'processed') ?? given[0]!;
    if (delivery.receiptOutcome === 'processed' || delivery.receiptOutcome === outcome) continue;

    lanes.get(delivery.webhookNo)!.lastReceiptAt = receiptAt;
    const receipt = { receiptOutcome: outcome, receiptDetail: detail, receiptAt };
    const state = codeOf(stateAfter(delivery, outcome));
    if (state === PENDING) stillPending.push({ no: delivery.no, ...receipt });
    else changes.push([delivery, { state, ...receipt }]);
  }
  await tx.sql.each(noteOnPending, stillPending);
  await changeDeliveries(lanes, changes);
}
