// Ends leases: with the attempt's result, or unsent.
import { statement } from '../db/statement.ts';
import { extendLog, type Lease, type Outcome } from './attempts.ts';
import { refundRate } from './claim-limits.ts';
import { AT_ONCE, deletePending, putIn, type Delivery } from './deliveries.ts';
import { giveUp, reportFailures } from './failure-events.ts';
import { hasFailedTooLong, isAnswer, isEvidence, noteHealth } from './health.ts';
import type { Lane, Lanes } from './lanes.ts';
import { advanceOrder } from './order.ts';
import { withJitter } from './retry-policy.ts';
import { codeOf, PENDING, type State } from './states.ts';

/** What a lease doesn't know of its delivery. A receipt may have come while it was in flight. */
type Rest = Pick<Delivery, 'attemptLog' | 'receiptOutcome' | 'receiptAt' | 'receiptDetail'>;

const NOTHING_YET: Rest = { attemptLog: '', receiptOutcome: null, receiptAt: null, receiptDetail: null };

const takeWaiting = statement(
  { nos: 'int[]' },
  `${deletePending.sql} returning no, attempt_log, receipt_outcome, receipt_at, receipt_detail`,
).returning<Rest & { no: number }>();

/** Deletes the rows. Most have nothing that their leases don't know, and aren't waited for. */
async function takeRests(lanes: Lanes, leases: Lease[]): Promise<Map<number, Rest>> {
  const { sql } = lanes.tx;
  const known: number[] = [];
  const unknown: number[] = [];
  for (const { no, webhookNo, attempts } of leases)
    (attempts === 0 && lanes.get(webhookNo)!.lastReceiptAt === null ? known : unknown).push(no);
  if (known.length > 0) await sql.run(deletePending, { nos: known });
  const rows = unknown.length > 0 ? await sql.run(takeWaiting, { nos: unknown }) : [];
  return new Map(rows.map((row) => [row.no, row]));
}

type Verdict = Pick<Delivery, 'state' | 'dueAt' | 'retries' | 'replay'>;

const ended = (state: State): Verdict => ({ state: codeOf(state), dueAt: null, retries: null, replay: 0 });

/** What becomes of a delivery after an attempt. */
function verdictOn(
  { lease, result }: Outcome,
  { webhook }: Lane,
  receipt: string | null,
  now: number,
): Verdict {
  if (receipt === 'processed') return ended('processed');
  if (!result.error) {
    if (receipt === 'failed') return ended('unprocessed');
    return ended(webhook.receipts ? 'awaiting' : 'delivered');
  }

  const { retries, replay } = lease;
  // Neither the endpoint nor the event is to blame, so the same attempt is made again.
  const repeats =
    result.error === 'interrupted'
      ? webhook.pull || webhook.retryDelays.length > 0
      : result.error === 'rate_limited' && webhook.chat;
  if (repeats) return { state: PENDING, dueAt: AT_ONCE, retries, replay };
  // A template would fail in the same way until somebody changes it.
  if (webhook.retryDelays.length === 0 || result.error === 'template') return ended('failed');
  if (retries === null) return ended('failed');
  if (lease.probe && !isAnswer(result)) {
    return { state: PENDING, dueAt: now + result.retryAfterMs, retries, replay: 0 };
  }
  const delay = webhook.retryDelays[retries];
  if (delay === undefined) return ended('failed');
  const dueAt = now + Math.max(withJitter(delay), result.retryAfterMs);
  return { state: PENDING, dueAt, retries: retries + 1, replay: 0 };
}

function afterAttempt(outcome: Outcome, lane: Lane, rest: Rest, now: number): Delivery {
  const { lease, result } = outcome;
  const { state, dueAt, retries, replay } = verdictOn(outcome, lane, rest.receiptOutcome, now);
  return {
    no: lease.no,
    webhookNo: lease.webhookNo,
    eventNo: lease.eventNo,
    workspaceNo: lane.tenantNo === lane.workspaceNo ? null : lane.workspaceNo,
    createdAt: lease.createdAt,
    attempts: lease.attempts + 1,
    responseCode: result.status,
    error: result.error,
    deliveredAt: result.startedAt + result.durationMs,
    receiptOutcome: rest.receiptOutcome,
    receiptAt: rest.receiptAt,
    receiptDetail: rest.receiptDetail,
    attemptLog: extendLog(rest.attemptLog, lease, result),
    state,
    dueAt,
    orderKey: lease.orderKey,
    retries,
    replay,
    leasedUntil: null,
  };
}

/** Records attempts together with what follows from them. Gives those whose leases still held; the rest are void. */
export async function settle(lanes: Lanes, outcomes: Outcome[]): Promise<Outcome[]> {
  const settled = outcomes.filter(({ lease }) => lanes.endLease(lease));
  if (settled.length === 0) return [];
  const { tx, now } = lanes;
  const rests = await takeRests(
    lanes,
    settled.map(({ lease }) => lease),
  );

  const wallTime = tx.clock.now();
  const deliveries: Delivery[] = [];
  const hopeless = new Map<Lane, 'gone' | 'failing'>();
  for (const outcome of settled) {
    const { lease, result } = outcome;
    const lane = lanes.get(lease.webhookNo)!;
    if (isEvidence(lane, result)) {
      noteHealth(lanes, lane, outcome, wallTime);
      if (result.error === 'gone') hopeless.set(lane, 'gone');
      else if (result.error && hasFailedTooLong(lane)) hopeless.set(lane, 'failing');
    }
    lane.pending--;
    deliveries.push(afterAttempt(outcome, lane, rests.get(lease.no) ?? NOTHING_YET, now));
  }

  for (const { webhookNo } of deliveries) {
    const lane = lanes.get(webhookNo)!;
    if (lane.pending > lane.inFlight) lanes.wake(lane);
  }

  await putIn(lanes, deliveries);
  await advanceOrder(
    lanes,
    deliveries.filter(({ state }) => state !== PENDING),
  );
  await reportFailures(
    lanes,
    deliveries.filter(({ state }) => state === codeOf('failed')),
  );
  // Nothing is sent in vain to a webhook that is pulled.
  for (const [lane, reason] of hopeless)
    if (lane.webhook.active && !lane.webhook.pull) await giveUp(lanes, lane, reason);
  return settled;
}

/** Ends the leases of deliveries that were claimed but not sent. They keep their places, and have spent no attempt. */
export function release(lanes: Lanes, leases: Lease[]): void {
  for (const lease of leases) {
    const lane = lanes.endLease(lease);
    if (!lane) continue;
    const { no, attempts, retries, replay } = lease;
    refundRate(lane);
    lanes.wakeFor(lane, no);
    if (attempts > 0 && !replay) lane.retryAt = Math.min(lane.retryAt ?? Infinity, lanes.now);
    // A schedule that was cut short meanwhile has passed over the retries that were claimed.
    if (!replay && (retries ?? 0) > lane.webhook.retryDelays.length) lane.rescheduleFrom = 0;
  }
}
