import { statement } from '../db/statement.ts';
import { changeDeliveries, readDeliveries, type Change, type Delivery } from './deliveries.ts';
import { reportFailures } from './failure-events.ts';
import type { Lane, Lanes } from './lanes.ts';
import { withJitter } from './retry-policy.ts';
import { codeOf } from './states.ts';

const CHUNK = 500;

const selectPending = statement(
  { webhookNo: 'int', from: 'int' },
  `select no, due_at from pending_delivery where webhook_no = any(array[:webhookNo]) and no >= :from
   order by webhook_no, no limit ${CHUNK}`,
).returning<{ no: number; dueAt: number | null }>();

function bySchedule(lanes: Lanes, delays: number[], { retries, deliveredAt }: Delivery): Partial<Delivery> {
  // One that only probes have failed has used up no retry.
  const delay = retries ? delays[retries - 1] : delays.length > 0 ? 0 : undefined;
  if (delay === undefined) return { state: codeOf('failed') };
  return { dueAt: Math.min(deliveredAt! + lanes.queue.clock.lead, lanes.now) + withJitter(delay) };
}

/** Applies a changed retry schedule to some more of the retries that wait. None is claimed until all have had it. */
export async function reschedule(lanes: Lanes, lane: Lane): Promise<void> {
  if (lane.rescheduleFrom === null) return;
  const { sql } = lanes.tx;
  const rows = await sql.run(selectPending, { webhookNo: lane.webhookNo, from: lane.rescheduleFrom });
  const nos = rows.filter(({ dueAt }) => dueAt).map(({ no }) => no);
  const waiting = (await readDeliveries(lanes, nos)).filter(({ leasedUntil }) => leasedUntil === null);
  const changes = waiting.map((row): Change => [row, bySchedule(lanes, lane.webhook.retryDelays, row)]);
  await changeDeliveries(lanes, changes);
  await reportFailures(
    lanes,
    changes.filter(([, change]) => change.state).map(([row]) => row),
  );
  lane.rescheduleFrom = rows.length < CHUNK ? null : rows.at(-1)!.no + 1;
}
