// Expires the log by age and by size, oldest first, a segment at a time.
import type { Transaction } from '../../db/database.ts';
import { statement, type Sql } from '../../db/statement.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import type { Config } from '../../platform/config.ts';
import { firstNumberAt } from '../../platform/ids.ts';
import type { MaintenanceTask } from '../../platform/maintenance.ts';
import type { Queue } from '../../queue/queue.ts';
import { EVERYTHING } from '../../queue/scan.ts';
import { expireEvents } from './expire.ts';
import {
  measureNew,
  readLedger,
  remeasure,
  replaceSegment,
  SELECT_SEGMENT,
  withLedger,
  type Ledger,
  type Segment,
} from './segments.ts';

type Limits = Pick<Config, 'logRetentionDays' | 'logMaxBytes'>;

/** By then an event has mostly been delivered, and a history limit applied. */
const MEASURE_AFTER_MS = 3 * SECOND;
/** By then every transaction that reserved a number has ended. */
const COMMITTED_AFTER_MS = MINUTE;
/** A segment whose events are still needed by deliveries is held: skipped for a time, which grows with each hold. */
const holdFor = (holds: number) => Math.min(2 * SECOND * 1.5 ** holds, 6 * HOUR);

const selectOldest = statement(
  {},
  `${SELECT_SEGMENT} where held_until <= 0 order by held_until, from_no limit 1`,
).returning<Segment>();

const ENDED_HOLDS =
  'from log_segment where held_until > 0 and held_until <= :now order by held_until limit 100';
const selectEndedHolds = statement({ now: 'int' }, `select from_no ${ENDED_HOLDS}`).returning<{
  fromNo: number;
}>();
const endHolds = statement(
  { nos: 'int[]' },
  'update log_segment set held_until = 0 where from_no = any(:nos) and held_until + 0 > 0 returning bytes',
).returning<{ bytes: number }>();

/** The oldest segment that isn't held, if it is time for it; and the time before which its events go. */
async function dueSegment(queue: Queue, sql: Sql, ledger: Ledger, limits: Limits) {
  const [segment] = await sql.run(selectOldest, {});
  if (!segment) return undefined;
  const now = queue.db.clock.now();
  const before =
    ledger.bytes > limits.logMaxBytes ? EVERYTHING.until : Math.floor(now - limits.logRetentionDays * DAY);
  // One that was written while the clock was ahead must not keep those behind it from their turn.
  const isAhead = segment.oldestAt > now + MINUTE;
  return segment.oldestAt < before || isAhead ? { segment, before, isAhead } : undefined;
}

async function expireSegment(queue: Queue, tx: Transaction, ledger: Ledger, limits: Limits): Promise<void> {
  const due = await dueSegment(queue, tx.sql, ledger, limits);
  if (!due) return;
  const { segment, before } = due;
  const { newestAt, held } = await expireEvents(queue, tx, segment, before);
  if (newestAt !== undefined) ledger.expiredAt = Math.max(ledger.expiredAt ?? 0, newestAt);

  const left = await remeasure(tx.sql, segment);
  const now = queue.clock.now();
  if (left.events === 0 && left.toNo < firstNumberAt(now - COMMITTED_AFTER_MS))
    return replaceSegment(tx.sql, ledger, segment);
  if (left.events === 0) left.heldUntil = now + COMMITTED_AFTER_MS;
  else if (held || due.isAhead) {
    // The wait grows only while no event of the segment can be removed.
    left.holds = newestAt !== undefined ? 0 : left.holds + 1;
    left.heldUntil = now + Math.round(holdFor(left.holds));
  }
  return replaceSegment(tx.sql, ledger, segment, left);
}

const selectNew = statement(
  { from: 'int', to: 'int' },
  'select no from event where no >= :from and no < :to order by no limit 1',
).returning<object>();

const selectNext = statement(
  { after: 'int' },
  `${SELECT_SEGMENT} where from_no > :after order by from_no limit 1`,
).returning<Segment>();

/** When there is nothing to do, these read the ends of a few indexes and write nothing. */
export function logMaintenance(queue: Queue, limits: Limits): MaintenanceTask[] {
  const { db } = queue;
  const onLedger = <Result>(work: (tx: Transaction, ledger: Ledger) => Promise<Result>) =>
    db.write((tx) => withLedger(tx, (ledger) => work(tx, ledger)));

  async function measure(): Promise<boolean> {
    const to = firstNumberAt(
      queue.clock.now() - Math.min(MEASURE_AFTER_MS, Math.floor(limits.logRetentionDays * DAY)),
    );
    const { measuredTo: from } = await readLedger(db.sql);
    if ((await db.sql.run(selectNew, { from, to })).length === 0) return false;
    return onLedger((tx, ledger) => measureNew(tx.sql, ledger, to, limits.logMaxBytes));
  }

  async function expire(): Promise<boolean> {
    const ended = await db.sql.run(selectEndedHolds, { now: queue.clock.now() });
    if (ended.length > 0) {
      await onLedger(async ({ sql }, ledger) => {
        const nos = ended.map(({ fromNo }) => fromNo);
        for (const { bytes } of await sql.run(endHolds, { nos })) ledger.bytes += bytes;
      });
    }
    const due = await dueSegment(queue, db.sql, await readLedger(db.sql), limits);
    if (!due) return false;
    await onLedger((tx, ledger) => expireSegment(queue, tx, ledger, limits));
    // At the edge of the age limit, another event expires every moment. Those wait for the next round.
    const [next] = await db.sql.run(selectOldest, {});
    return next?.fromNo !== due.segment.fromNo;
  }

  let after = -1;
  /** Erasing, pruning and backfilling change a segment's size. That matters only to a log that is nearly full. */
  async function correct(): Promise<void> {
    if ((await readLedger(db.sql)).bytes < limits.logMaxBytes / 2) return;
    after = await onLedger(async ({ sql }, ledger) => {
      const [segment] = await sql.run(selectNext, { after });
      if (segment) await replaceSegment(sql, ledger, segment, await remeasure(sql, segment));
      return segment?.fromNo ?? -1;
    });
  }

  return [
    {
      name: 'expire the event log',
      everyMs: SECOND,
      run: async () => [await measure(), await expire()].includes(true),
    },
    { name: "correct the event log's size", everyMs: 2 * SECOND, run: correct },
  ];
}
