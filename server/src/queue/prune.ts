// Removes the deliveries that are no longer to be kept. Their events stay in the log.
import type { Transaction } from '../db/database.ts';
import { Lane as LaneEntity } from '../db/entities/queue.ts';
import { AttemptCount, Webhook, WebhookVersion } from '../db/entities/webhooks.ts';
import { statement } from '../db/statement.ts';
import { MINUTE } from '../platform/clock.ts';
import { firstNumberAt, timeOfNumber } from '../platform/ids.ts';
import { triggers } from './attempts.ts';
import { readDeliveries, removeDeliveries } from './deliveries.ts';
import { excessOf, withLanes, type Lane, type Lanes } from './lanes.ts';
import type { Queue } from './queue.ts';
import { EVERYTHING, scan, spanOfTime } from './scan.ts';
import { codeOf, finishedStates, states } from './states.ts';
import { CLOCK_TOLERANCE_MS } from './steady-clock.ts';

/** The most that one transaction deletes, so that deliveries never wait long for it. */
const CHUNK = 1000;
const LANES_AT_ONCE = 100;

const selectToPrune = statement(
  { before: 'int' },
  `select webhook_no from lane where prune_at <= :before order by prune_at limit ${LANES_AT_ONCE}`,
).returning<{ webhookNo: number }>();

const selectFinished = statement(
  { webhookNo: 'int', state: 'int', limit: 'int' },
  `select no, state,
     case when receipt_at > delivered_at + ${MINUTE} then receipt_at
       when attempts <> 1 or attempt_log like '[${triggers.indexOf('replay')},%' then coalesce(delivered_at, receipt_at) end as finished_late_at
   from delivery where webhook_no = any(array[:webhookNo]) and state = :state order by webhook_no, no limit :limit`,
).returning<{ no: number; state: number; finishedLateAt: number | null }>();

const deleteFinished = statement({ nos: 'int[]' }, 'delete from delivery where no = any(:nos)');

/** The oldest go first. One that finished late, by a retry, a replay or a receipt, is only as old as its success. */
async function pruneHistory({ tx, queue }: Lanes, lane: Lane, count: number): Promise<void> {
  const limit = count + Math.min(lane.webhook.historyLimit!, CHUNK);
  const ranges = finishedStates
    .filter((state) => lane[state])
    .map((state) => ({ webhookNo: lane.webhookNo, state: codeOf(state), limit }));
  // Once the wall clock has made up for a step back, numbers go by it again.
  let { lead } = queue.clock;
  if (lead > 0 && timeOfNumber(await tx.reserveNumbers(1)) < tx.clock.now() + CLOCK_TOLERANCE_MS) lead = 0;
  const rank = ({ no, finishedLateAt }: (typeof oldest)[number]) =>
    finishedLateAt === null ? no : firstNumberAt(finishedLateAt + lead);
  const oldest = (await tx.sql.each(selectFinished, ranges)).toSorted((a, b) => a.no - b.no).slice(0, limit);
  const pruned = oldest.toSorted((a, b) => rank(a) - rank(b)).slice(0, count);
  await tx.sql.run(deleteFinished, { nos: pruned.map(({ no }) => no) });
  for (const { state } of pruned) lane[states[state]!]--;
}

/** Clears away some of a deleted webhook: first its deliveries, then the rest. Says how many rows that was. */
async function sweep(lanes: Lanes, lane: Lane, limit: number): Promise<number> {
  const { sql, em } = lanes.tx;
  const { webhookNo } = lane;
  const ranges = states.filter((state) => lane[state]).map((state) => ({ webhookNo, state }));
  const nos = await scan(sql, 'newest', ranges, EVERYTHING, limit);
  await removeDeliveries(lanes, await readDeliveries(lanes, nos));
  if (nos.length === limit) return limit;
  await em.nativeDelete(AttemptCount, { webhookNo });
  await em.nativeDelete(WebhookVersion, { webhookNo });
  await em.nativeDelete(LaneEntity, { webhookNo });
  await em.nativeDelete(Webhook, { no: webhookNo });
  return nos.length;
}

/** Sees to the lanes that have asked for it, longest-waiting first. Says whether more may be waiting. */
export async function pruneLanes(queue: Queue, before = queue.clock.now()): Promise<boolean> {
  const webhookNos = (await queue.db.sql.run(selectToPrune, { before })).map(({ webhookNo }) => webhookNo);
  if (webhookNos.length === 0) return false;
  return queue.db.write((tx) =>
    withLanes(queue, tx, webhookNos, async (lanes) => {
      let room = CHUNK;
      for (const lane of lanes.all().toSorted((a, b) => a.pruneAt! - b.pruneAt!)) {
        if (room === 0) break;
        const count = Math.min(Math.max(excessOf(lane), 0), room);
        if (lane.webhook.deleted) room -= await sweep(lanes, lane, room);
        else if (count > 0) {
          await pruneHistory(lanes, lane, count);
          room -= count;
        }
        // What is left goes to the back.
        lane.pruneAt = room === 0 ? lanes.now : null;
      }
      return room === 0 || webhookNos.length === LANES_AT_ONCE;
    }),
  );
}

const selectUnresolved = statement(
  { from: 'int', to: 'int', idleSince: 'int' },
  `select no, webhook_no from delivery
   where state >= ${codeOf('awaiting')} and no >= :from and no < :to and coalesce(delivered_at, created_at) < :idleSince
   order by no limit ${CHUNK}`,
).returning<{ no: number; webhookNo: number }>();

/** Drops unresolved deliveries that nothing has happened to for `keptMs`. */
export async function pruneUnresolved(queue: Queue, keptMs: number): Promise<boolean> {
  const idleSince = queue.db.clock.now() - keptMs;
  const range = { ...spanOfTime(queue.clock, undefined, idleSince), idleSince };
  const found = await queue.db.sql.run(selectUnresolved, range);
  if (found.length === 0) return false;
  const webhookNos = found.map(({ webhookNo }) => webhookNo);
  await queue.db.write((tx) =>
    withLanes(queue, tx, webhookNos, async (lanes) => {
      // Read again under the locks, as one may have been replayed meanwhile.
      const still = await tx.sql.run(selectUnresolved, {
        ...range,
        from: found[0]!.no,
        to: found.at(-1)!.no + 1,
      });
      const nos = still.filter(({ webhookNo }) => lanes.get(webhookNo)).map(({ no }) => no);
      await removeDeliveries(lanes, await readDeliveries(lanes, nos));
    }),
  );
  return found.length === CHUNK;
}

/**
 * Deletes webhooks: nothing more is sent, and their deliveries are swept away in the background. Gives their lanes, to
 * be passed to `outwaitClaims` after the commit. It takes at most `limit`, so that a large workspace goes in parts.
 */
export async function dropWebhooks(
  queue: Queue,
  tx: Transaction,
  which: { tenantNo: number } | { workspaceNo: number },
  limit = CHUNK,
): Promise<Lane[]> {
  const webhooks = await tx.em.find(Webhook, { ...which, deleted: false }, { fields: ['no'], limit });
  const nos = webhooks.map(({ no }) => no);
  return withLanes(queue, tx, nos, async (lanes) => {
    await tx.em.nativeUpdate(Webhook, { no: nos }, { deleted: true });
    for (const lane of lanes.all()) lanes.settingsChanged(lane);
    return lanes.all();
  });
}
