import { statement } from '../db/statement.ts';
import { moveCount, type Lane, type Lanes } from './lanes.ts';
import { joinLines } from './lines.ts';
import { RETRIES_SPENT } from './retry-policy.ts';
import { codeOf, stateOf } from './states.ts';

interface Replayable {
  no: number;
  state: number;
  attempts: number;
  retries: number;
  dueAt: number | null;
  orderKey: string;
}

const selectReplayable = statement(
  { nos: 'int[]' },
  `select delivery.no, state, attempts, retries, due_at, order_key from delivery
   join event on event.no = delivery.event_no where delivery.no = any(:nos) order by delivery.no`,
).returning<Replayable>();

// A receipt of failure spoke of the earlier attempt. One of success is final.
const reopen = statement(
  { no: 'int', dueAt: 'int?', line: 'text?', retries: 'int' },
  `update delivery set state = ${codeOf('pending')}, due_at = :dueAt, line = :line, retries = :retries, replay = 1,
     receipt_outcome = nullif(receipt_outcome, 'failed')
   where no = :no`,
);

const bringForward = statement(
  { no: 'int', now: 'int', retries: 'int' },
  'update delivery set due_at = :now, retries = :retries, replay = 1 where no = :no',
);

/**
 * Gives each of a lane's deliveries one more attempt, with the same event id and bytes, and says how many got one.
 * A delivery that is in flight, or behind another of its line, is left as it is.
 */
export async function replay(lanes: Lanes, lane: Lane, nos: number[]): Promise<number> {
  const { tx } = lanes;
  const now = tx.clock.now();
  const rows = await tx.sql.run(selectReplayable, { nos });
  const isPending = (row: Replayable) => stateOf(row.state) === 'pending';

  const reopened = rows
    .filter((row) => !isPending(row))
    .map(({ no, state, attempts, orderKey }) => {
      moveCount(lane, stateOf(state), 'pending');
      const line = lane.endpoint.ordered ? orderKey : null;
      // A skipped delivery has yet to start on its schedule.
      return { no, webhookNo: lane.webhookNo, dueAt: now, line, retries: attempts > 0 ? RETRIES_SPENT : 0 };
    });
  await joinLines(tx, reopened);
  await tx.sql.each(reopen, reopened);

  // The retry that was waiting is given back, so the replay is one more attempt rather than the next one.
  const waiting = rows
    .filter((row) => isPending(row) && row.dueAt !== null)
    .map(({ no, retries, dueAt }) => ({
      no,
      now,
      retries: dueAt! > now ? Math.max(0, retries - 1) : retries,
    }));
  await tx.sql.each(bringForward, waiting);

  lane.probeAt = 0;
  lanes.wake(lane, now);
  return reopened.length + waiting.length;
}
