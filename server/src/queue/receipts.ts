import { statement, type Sql, type Values } from '../db/statement.ts';
import { MINUTE } from '../platform/clock.ts';
import { moveCount, type LaneRow, type Lanes } from './lanes.ts';
import { advanceLines, type Place } from './lines.ts';
import { scan, spanOfTime, type Stretch } from './scan.ts';
import { codeOf, stateOf, type State } from './states.ts';

/** How long after the attempt a missing receipt counts as overdue. */
export const RECEIPT_DUE_MS = 15 * MINUTE;

export const overdueStretch = (webhookNo: number, now: number): Stretch => ({
  webhookNo,
  state: 'awaiting',
  idleSince: now - RECEIPT_DUE_MS,
});

export async function hasOverdueReceipts(sql: Sql, lane: LaneRow, now: number): Promise<boolean> {
  if (lane.awaiting === 0) return false;
  const oldEnough = spanOfTime(undefined, now - RECEIPT_DUE_MS);
  return (await scan(sql, 'oldest', [overdueStretch(lane.webhookNo, now)], oldEnough, 1)).length > 0;
}

export interface VerifiedReceipt {
  no: number;
  outcome: 'processed' | 'failed';
  detail: string | null;
}

interface Target extends Place {
  no: number;
  state: number;
  dueAt: number | null;
  receiptOutcome: string | null;
}

const selectTargets = statement(
  { nos: 'int[]' },
  'select no, webhook_no, state, due_at, line, receipt_outcome from delivery where no = any(:nos)',
).returning<Target>();

const saveReceipt = statement(
  { no: 'int', state: 'int', dueAt: 'int?', line: 'text?', outcome: 'text', detail: 'text?', now: 'int' },
  `update delivery set state = :state, due_at = :dueAt, line = :line,
     receipt_outcome = :outcome, receipt_detail = :detail, receipt_at = :now
   where no = :no`,
);

function stateAfter(target: Target, outcome: VerifiedReceipt['outcome']): State {
  const state = stateOf(target.state);
  if (outcome === 'failed') return state === 'delivered' || state === 'awaiting' ? 'unprocessed' : state;
  // In flight, or waiting in line: the attempt will find the receipt when it is recorded.
  if (state === 'pending' && target.dueAt === null) return state;
  // Whatever became of the answer, the event arrived and took effect.
  return 'processed';
}

/** Records receipts. A repeat changes nothing, and nothing follows `processed`. */
export async function recordReceipts(lanes: Lanes, receipts: VerifiedReceipt[]): Promise<void> {
  const { tx } = lanes;
  const now = tx.clock.now();
  const byDelivery = Map.groupBy(receipts, ({ no }) => no);
  const changes: Values<typeof saveReceipt.parameters>[] = [];
  const leftLines: Place[] = [];

  for (const target of await tx.sql.run(selectTargets, { nos: [...byDelivery.keys()] })) {
    const given = byDelivery.get(target.no)!;
    const { outcome, detail } = given.find((receipt) => receipt.outcome === 'processed') ?? given[0]!;
    if (target.receiptOutcome === 'processed' || target.receiptOutcome === outcome) continue;

    const lane = lanes.get(target.webhookNo)!;
    const state = stateAfter(target, outcome);
    const { no, dueAt, line } = state === 'pending' ? target : { ...target, dueAt: null, line: null };
    moveCount(lane, stateOf(target.state), state);
    lane.lastReceiptAt = now;
    if (line !== target.line) {
      leftLines.push(target);
      lanes.wake(lane, now);
    }
    changes.push({ no, state: codeOf(state), dueAt, line, outcome, detail, now });
  }
  await tx.sql.each(saveReceipt, changes);
  await advanceLines(tx, leftLines, now);
}
