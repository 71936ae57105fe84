import { statement } from '../db/statement.ts';
import { AT_ONCE, changeDeliveries, readDeliveries, type Change } from './deliveries.ts';
import { stopWaiting } from './health.ts';
import type { Lane, Lanes } from './lanes.ts';
import { PENDING } from './states.ts';

const selectKeys = statement(
  { nos: 'int[]' },
  'select no, order_key from event where no = any(:nos)',
).returning<{
  no: number;
  orderKey: string | null;
}>();

/**
 * Gives each of a lane's deliveries one more attempt, with the same event id and bytes, and says how many got one.
 * A delivery that is in flight, or behind another of its order key, is left as it is.
 */
export async function replay(lanes: Lanes, lane: Lane, nos: number[]): Promise<number> {
  const { sql } = lanes.tx;
  const deliveries = await readDeliveries(lanes, nos);
  const { ordered } = lane.webhook;
  const events = ordered ? await sql.run(selectKeys, { nos: deliveries.map(({ eventNo }) => eventNo) }) : [];
  const keys = new Map(events.map(({ no, orderKey }) => [no, orderKey ?? '']));

  const changes = deliveries.flatMap((delivery): Change[] => {
    const { state, dueAt, retries, attempts, eventNo, receiptOutcome } = delivery;
    const again = { state: PENDING, dueAt: AT_ONCE, replay: 1 };
    if (state === PENDING) {
      if (dueAt === null) return [];
      // The retry that was waiting is given back, so the replay is one more attempt rather than the next one.
      return [[delivery, { ...again, retries: retries && dueAt > lanes.now ? retries - 1 : retries }]];
    }
    const reopened = {
      ...again,
      orderKey: keys.get(eventNo) ?? null,
      // A skipped delivery has yet to start on its schedule.
      retries: attempts > 0 ? null : 0,
      // A receipt of failure spoke of the earlier attempt. One of success is final.
      receiptOutcome: receiptOutcome === 'failed' ? null : receiptOutcome,
    };
    return [[delivery, reopened]];
  });
  await changeDeliveries(lanes, changes);
  stopWaiting(lanes, lane);
  return changes.length;
}
