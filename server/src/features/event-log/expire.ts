// Removes a segment's expired events, except those that a delivery still needs.
import type { Transaction } from '../../db/database.ts';
import { StaleReadError } from '../../db/errors.ts';
import { statement } from '../../db/statement.ts';
import { withLanes } from '../../queue/lanes.ts';
import type { Queue } from '../../queue/queue.ts';
import { codeOf, finishedStates, PENDING, stateOf } from '../../queue/states.ts';
import { HAS_LIVE_KEY, keepKeys } from '../events/idempotency.ts';
import { deliveryNumbers, routingsOf } from './event-deliveries.ts';
import { deleteEvents, LOCKED_COLUMNS, type LockedEvent } from './remove.ts';
import type { Segment } from './segments.ts';

const lockExpired = statement(
  { fromNo: 'int', toNo: 'int', before: 'int' },
  `select ${LOCKED_COLUMNS} from event where no >= :fromNo and no < :toNo and created_at < :before
   order by no for update`,
).returning<LockedEvent>();

const selectDeliveries = statement(
  { nos: 'int[]' },
  `select no, event_no, webhook_no, ${PENDING} as state from pending_delivery where no = any(:nos)
   union all select no, event_no, webhook_no, state from delivery where no = any(:nos)`,
).returning<{ no: number; eventNo: number; webhookNo: number; state: number }>();

const selectKeepingAll = statement(
  { nos: 'int[]' },
  'select no from webhook where no = any(:nos) and history_limit is null',
).returning<{ no: number }>();

const deleteFinished = statement(
  { nos: 'int[]' },
  `delete from delivery where no = any(:nos) and state + 0 in (${finishedStates.map(codeOf).join()})
   returning webhook_no, state`,
).returning<{ webhookNo: number; state: number }>();

/** Removes those of these locked events that nothing holds: a delivery that waits, is unresolved, or is within a numeric limit. */
async function removeUnheld(queue: Queue, tx: Transaction, events: LockedEvent[]): Promise<LockedEvent[]> {
  const nos = deliveryNumbers(await routingsOf(tx.sql, events));
  const deliveries = await tx.sql.run(selectDeliveries, { nos });
  const webhookNos = [...new Set(deliveries.map(({ webhookNo }) => webhookNo))];
  const keepingAll = new Set((await tx.sql.run(selectKeepingAll, { nos: webhookNos })).map(({ no }) => no));
  const held = new Set<number>();
  for (const { eventNo, webhookNo, state } of deliveries)
    if (!keepingAll.has(webhookNo) || !finishedStates.includes(stateOf(state))) held.add(eventNo);

  const unheld = events.filter(({ no }) => !held.has(no));
  const going = deliveries.filter(({ eventNo }) => !held.has(eventNo));
  if (unheld.length === 0) return unheld;
  const unheldNos = unheld.map(({ no }) => no);
  await keepKeys(tx, unheldNos);
  await deleteEvents(tx, unheldNos);
  if (going.length === 0) return unheld;
  // Lanes are locked last, as every delivery of theirs waits for them.
  const lanesOf = going.map(({ webhookNo }) => webhookNo);
  await withLanes(queue, tx, lanesOf, async (lanes) => {
    const gone = await tx.sql.run(deleteFinished, { nos: going.map(({ no }) => no) });
    if (gone.length < going.length)
      throw new StaleReadError('A delivery changed while its event was expiring.');
    for (const { webhookNo, state } of gone) lanes.get(webhookNo)![stateOf(state)]--;
  });
  return unheld;
}

const RANGE = { fromNo: 'int', toNo: 'int' } as const;
const EVENTS = 'from event where no >= :fromNo and no < :toNo';
// A backfill's deliveries of older events may have numbers in the range too. The sum keeps planners to the numbers.
const OWN = 'where no >= :fromNo and no < :toNo and event_no + 0 >= :fromNo';

const surveyEvents = statement(
  RANGE,
  `select max(created_at) as newest_at, count(idempotency_key) as keyed ${EVENTS}`,
).returning<{ newestAt: number | null; keyed: number }>();

// A delivery that waits, or that a backfill made, is counted as pending, which holds its event.
const tallyDeliveries = statement(
  RANGE,
  `select webhook_no, state, count(*) as deliveries from (
     select webhook_no, state from delivery ${OWN}
     union all select webhook_no, ${PENDING} from pending_delivery ${OWN}
     union all select webhook_no, ${PENDING} from backfill where event_no >= :fromNo and event_no < :toNo
   ) found group by webhook_no, state`,
).returning<{ webhookNo: number; state: number; deliveries: number }>();

const lockKeyed = statement(
  { ...RANGE, now: 'int' },
  `select no ${EVENTS} and ${HAS_LIVE_KEY} order by no for update`,
).returning<{ no: number }>();
const deleteEventRange = statement(RANGE, `delete ${EVENTS}`);
const deleteDeliveryRange = statement(RANGE, `delete from delivery ${OWN}`);

const isFinished = ({ state }: { state: number }) => finishedStates.includes(stateOf(state));

/** Nearly always all of a segment can go, and then no row of it need be read. Gives its newest time if it went. */
async function removeWhole(queue: Queue, tx: Transaction, segment: Segment, before: number) {
  const { sql } = tx;
  const { newestAt, keyed } = (await sql.run(surveyEvents, segment))[0]!;
  if (newestAt === null || newestAt >= before) return undefined;
  const tally = await sql.run(tallyDeliveries, segment);
  const nos = [...new Set(tally.map(({ webhookNo }) => webhookNo))];
  if (!tally.every(isFinished) || (await sql.run(selectKeepingAll, { nos })).length < nos.length)
    return undefined;

  const withKeys = keyed > 0 ? await sql.run(lockKeyed, { ...segment, now: tx.clock.now() }) : [];
  await keepKeys(
    tx,
    withKeys.map(({ no }) => no),
  );
  await sql.run(deleteEventRange, segment);
  await withLanes(queue, tx, nos, async (lanes) => {
    for (const group of await sql.run(tallyDeliveries, segment)) {
      const lane = lanes.get(group.webhookNo);
      if (!lane || !isFinished(group))
        throw new StaleReadError('A delivery changed while its event was expiring.');
      lane[stateOf(group.state)] -= group.deliveries;
    }
    await sql.run(deleteDeliveryRange, segment);
  });
  return newestAt;
}

/** Says when the newest event that went was created, and whether any that is older than `before` had to stay. */
export async function expireEvents(
  queue: Queue,
  tx: Transaction,
  segment: Segment,
  before: number,
): Promise<{ newestAt?: number; held: boolean }> {
  const newestAt = await removeWhole(queue, tx, segment, before);
  if (newestAt !== undefined) return { newestAt, held: false };
  const expired = await tx.sql.run(lockExpired, { ...segment, before });
  const times = (await removeUnheld(queue, tx, expired)).map(({ createdAt }) => createdAt);
  return { newestAt: times.length > 0 ? Math.max(...times) : undefined, held: times.length < expired.length };
}
