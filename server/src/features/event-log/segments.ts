/**
 * Keeps account of the log's size, in segments of about a thousand events. The size of the files says nothing: they
 * hold shares too, and PostgreSQL's don't shrink when rows go.
 */
import type { Transaction } from '../../db/database.ts';
import { statement, type Sql } from '../../db/statement.ts';

const SETTING = 'event_log';
const MAX_EVENTS = 1000;
const MAX_DELIVERIES = 2000;
const MAX_BYTES = 4 * 1024 * 1024;

// What a row takes beyond its texts, with its indexes.
const EVENT_BYTES = 230;
const DELIVERY_BYTES = 130;
const BACKFILLED_BYTES = 250;

export interface Ledger {
  /** The segments cover the log below this number. */
  measuredTo: number;
  /** The sum of the segments that aren't held. If those counted, one backlog would expire everybody's newest events. */
  bytes: number;
  /** The time of the newest event that has expired. */
  expiredAt: number | null;
}

export interface Segment {
  fromNo: number;
  toNo: number;
  events: number;
  bytes: number;
  oldestAt: number;
  heldUntil: number;
  holds: number;
}

const EMPTY: Ledger = { measuredTo: 0, bytes: 0, expiredAt: null };
const SELECT_LEDGER = `select value from setting where name = '${SETTING}'`;
const selectLedger = statement({}, SELECT_LEDGER).returning<{ value: string }>();
const lockLedger = statement({}, `${SELECT_LEDGER} for update`).returning<{ value: string }>();
const insertLedger = statement(
  { value: 'text' },
  `insert into setting (name, value) values ('${SETTING}', :value)`,
);
const saveLedger = statement(
  { value: 'text' },
  `update setting set value = :value where name = '${SETTING}'`,
);

const toLedger = ([row]: { value: string }[]) => (row ? (JSON.parse(row.value) as Ledger) : { ...EMPTY });

export const readLedger = async (sql: Sql): Promise<Ledger> => toLedger(await sql.run(selectLedger, {}));

/** Whoever changes segments holds the ledger, so nodes take turns. Changes to it are saved. */
export async function withLedger<Result>(
  { sql }: Transaction,
  work: (ledger: Ledger) => Promise<Result>,
): Promise<Result> {
  const rows = await sql.run(lockLedger, {});
  // If another node is first, this fails and the transaction runs again.
  if (rows.length === 0) await sql.run(insertLedger, { value: JSON.stringify(EMPTY) });
  const ledger = toLedger(rows);
  const result = await work(ledger);
  await sql.run(saveLedger, { value: JSON.stringify(ledger) });
  return result;
}

const RANGE = { from: 'int', to: 'int' } as const;
const lengthOf = (column: string) => `coalesce(octet_length(${column}), 0)`;

// A key is stored again in each of its indexes.
const measureEvents = statement(
  { ...RANGE, limit: 'int' },
  `select count(*) as events, sum(fan_out) as fan_out, min(created_at) as oldest_at, sum(bytes) as bytes,
     max(no + case when fan_out = 0 then 1 else fan_out end) as end_no
   from (
     select no, fan_out, created_at,
       ${['data', 'raw_headers', 'raw_body', 'webhooks', 'traceparent'].map(lengthOf).join(' + ')}
         + 2 * (${['type', 'order_key', 'idempotency_key'].map(lengthOf).join(' + ')}) as bytes
     from event where no >= :from and no < :to order by no limit :limit
   ) found`,
).returning<{
  events: number;
  fanOut: number;
  oldestAt: number | null;
  bytes: number | null;
  endNo: number;
}>();

// The limit is for a large backfill, whose deliveries lie between two events and count with their own.
const bytesIn = (table: string) => `(select coalesce(sum(bytes), 0) from (
  select case when event_no >= :from then ${DELIVERY_BYTES} + octet_length(attempt_log) else 0 end as bytes
  from ${table} where no >= :from and no < :to order by no limit ${10 * MAX_DELIVERIES}) found)`;

const measureDeliveries = statement(
  RANGE,
  `select ${bytesIn('delivery')} + ${bytesIn('pending_delivery')}
     + ${BACKFILLED_BYTES} * (select count(*) from backfill where event_no >= :from and event_no < :to) as bytes`,
).returning<{ bytes: number }>();

type Size = Record<'events' | 'fanOut' | 'bytes', number>;

async function measure(
  sql: Sql,
  from: number,
  to: number,
  limit: number,
  isTooLarge = (_size: Size) => false,
) {
  const rows = (await sql.run(measureEvents, { from, to, limit }))[0]!;
  const found = { ...rows, bytes: (rows.bytes ?? 0) + rows.events * EVENT_BYTES };
  // Counting deliveries is most of the work.
  if (found.events === 0 || isTooLarge(found)) return found;
  const [deliveries] = await sql.run(measureDeliveries, { from, to: found.endNo });
  return { ...found, bytes: found.bytes + deliveries!.bytes };
}

const COLUMNS = {
  fromNo: 'int',
  toNo: 'int',
  events: 'int',
  bytes: 'int',
  oldestAt: 'int',
  heldUntil: 'int',
  holds: 'int',
} as const;
export const SELECT_SEGMENT =
  'select from_no, to_no, events, bytes, oldest_at, held_until, holds from log_segment';

const selectLast = statement({}, `${SELECT_SEGMENT} order by from_no desc limit 1`).returning<Segment>();
const deleteSegment = statement({ fromNo: 'int' }, 'delete from log_segment where from_no = :fromNo');
const insertSegment = statement(
  COLUMNS,
  `insert into log_segment (from_no, to_no, events, bytes, oldest_at, held_until, holds)
   values (:${Object.keys(COLUMNS).join(', :')})`,
);

const countedBytes = (segment?: Segment) => (segment && !segment.heldUntil ? segment.bytes : 0);

/** Puts `after` in the place of `before`. Either may be missing. */
export async function replaceSegment(
  sql: Sql,
  ledger: Ledger,
  before?: Segment,
  after?: Segment,
): Promise<void> {
  if (before) await sql.run(deleteSegment, before);
  if (after) await sql.run(insertSegment, after);
  ledger.bytes += countedBytes(after) - countedBytes(before);
}

/** The segment as it is now. */
export async function remeasure(sql: Sql, segment: Segment): Promise<Segment> {
  const { events, bytes, oldestAt } = await measure(sql, segment.fromNo, segment.toNo, 2 ** 31 - 1);
  return { ...segment, events, bytes, oldestAt: oldestAt ?? segment.oldestAt };
}

/** Takes up to one segment of new events, below the number `to`, into account. Says whether more may be waiting. */
export async function measureNew(
  sql: Sql,
  ledger: Ledger,
  to: number,
  maxLogBytes: number,
): Promise<boolean> {
  const from = ledger.measuredTo;
  // A small log expires in small steps.
  const maxBytes = Math.min(MAX_BYTES, maxLogBytes / 20);
  const excessOf = ({ bytes, fanOut }: Size) => Math.max(bytes / maxBytes, fanOut / MAX_DELIVERIES);
  const isTooLarge = (size: Size) => size.events > 1 && excessOf(size) > 1;
  let limit = MAX_EVENTS;
  let found = await measure(sql, from, to, limit, isTooLarge);
  while (isTooLarge(found)) {
    limit = Math.max(1, Math.floor((0.9 * found.events) / excessOf(found)));
    found = await measure(sql, from, to, limit, isTooLarge);
  }
  if (found.events === 0) return false;

  const { events, bytes, endNo: toNo } = found;
  const [last] = await sql.run(selectLast, {});
  const joins =
    last?.toNo === from &&
    !last.heldUntil &&
    last.events + events <= MAX_EVENTS &&
    last.bytes + bytes <= maxBytes;
  const fresh = { fromNo: from, toNo, events, bytes, oldestAt: found.oldestAt!, heldUntil: 0, holds: 0 };
  if (joins) {
    await replaceSegment(sql, ledger, last, {
      ...last,
      toNo,
      events: last.events + events,
      bytes: last.bytes + bytes,
    });
  } else await replaceSegment(sql, ledger, undefined, fresh);
  ledger.measuredTo = toNo;
  return events === limit;
}
