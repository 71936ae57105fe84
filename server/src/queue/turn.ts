import type { Transaction } from '../db/database.ts';
import { statement } from '../db/statement.ts';
import type { Lease, Outcome } from './attempts.ts';
import type { Capacity } from './claim-limits.ts';
import { claim, MAX_LANES } from './claim.ts';
import { toClaims, type Claim } from './claimed-events.ts';
import { Lanes, type Lane } from './lanes.ts';
import type { Queue } from './queue.ts';
import { release, settle } from './settle.ts';

/** A lane that others keep locked would be skipped for ever; after this long it is waited for instead. */
const PATIENCE_MS = 50;

const selectSoonest = statement(
  {},
  'select webhook_no, due_at from lane where due_at is not null order by due_at limit 8',
).returning<{ webhookNo: number; dueAt: number }>();

export interface TurnRequest {
  outcomes: Outcome[];
  unsent: Lease[];
  /** The previous turn's `overdue`. */
  waitFor: number[];
  /** Null to settle without claiming. */
  capacity: Capacity | null;
}

interface Outlook {
  /** By the steady clock, when the next turn will find something to claim, as far as is known. */
  nextDueAt: number | null;
  overdue: number[];
}

export interface Turn extends Outlook {
  settled: Outcome[];
  claims: Claim[];
  /** The lanes that it held, as it left them. */
  lanes: Lane[];
}

async function lookAhead({ clock }: Queue, { sql }: Transaction): Promise<Outlook> {
  const soonest = await sql.run(selectSoonest, {});
  const tooLongAgo = clock.now() - PATIENCE_MS;
  const overdue = soonest.filter(({ dueAt }) => dueAt < tooLongAgo).map(({ webhookNo }) => webhookNo);
  return { nextDueAt: soonest[0]?.dueAt ?? null, overdue };
}

/**
 * Settles what has ended and claims what is due, in one transaction: a freed slot is refilled with one sync to disk.
 * `request` is asked once the transaction has begun. `heldAt` is a `performance.now()` at which the lanes were held.
 */
export async function takeTurn(queue: Queue, request: () => TurnRequest): Promise<Turn & { heldAt: number }> {
  const { outlook, ...turn } = await queue.db.write(
    async (tx) => {
      const { outcomes, unsent, waitFor, capacity } = request();
      const lanes = new Lanes(queue, tx);
      const ending = [...outcomes.map(({ lease }) => lease), ...unsent].map(({ webhookNo }) => webhookNo);
      await lanes.lock([...ending, ...waitFor], capacity ? MAX_LANES : 0);
      const settled = await settle(lanes, outcomes);
      release(lanes, unsent);
      const claims = await toClaims(lanes, capacity ? await claim(lanes, capacity) : []);
      if ((await lanes.save()) && !capacity) tx.announceWork();
      // Not waited for, it goes out with the commit, and the lanes are held for one round trip less.
      const looking = lookAhead(queue, tx);
      looking.catch(() => {});
      return { settled, claims, lanes: lanes.all(), heldAt: performance.now(), outlook: looking };
    },
    { seldomThrows: true },
  );
  return { ...turn, ...(await outlook) };
}
