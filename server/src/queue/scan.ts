import { statement, type Sql } from '../db/statement.ts';
import { firstNumberAt } from '../platform/ids.ts';
import { codeOf, type State } from './states.ts';

/** Delivery numbers from `from`, up to but without `to`. */
export interface Span {
  from: number;
  to: number;
}

/** Both ends count. */
export const spanOfTime = (since?: number, until?: number): Span => ({
  from: since === undefined ? 0 : Math.max(0, firstNumberAt(since)),
  to: Math.min(until === undefined ? Infinity : firstNumberAt(until + 1), Number.MAX_SAFE_INTEGER),
});

/** One webhook's deliveries in one state: a single stretch of the index. */
export interface Stretch {
  webhookNo: number;
  state: State;
  /** Leaves out those whose latest attempt ended at this time or later. */
  idleSince?: number;
  event?: string;
}

const PARAMETERS = { webhookNo: 'int', state: 'int', from: 'int', to: 'int', limit: 'int' } as const;
const WITHIN = 'from delivery where webhook_no = :webhookNo and state = :state and no >= :from and no < :to';
// Checking these reads each row, where the plain statement needs the index alone.
const NARROWING = { idleSince: 'int', event: 'text?' } as const;
const NARROWED = `${WITHIN} and coalesce(delivered_at, 0) < :idleSince and event = coalesce(:event, event)`;

const variants = (sqlOver: (rows: string) => string) => ({
  plain: statement(PARAMETERS, sqlOver(WITHIN)).returning<{ no: number }>(),
  narrowed: statement({ ...PARAMETERS, ...NARROWING }, sqlOver(NARROWED)).returning<{ no: number }>(),
});

const scans = {
  oldest: variants((rows) => `select no ${rows} order by webhook_no, no limit :limit`),
  newest: variants((rows) => `select no ${rows} order by webhook_no desc, no desc limit :limit`),
  count: variants((rows) => `select count(*) as no from (select 1 ${rows} order by webhook_no, no) found`),
};

async function read(sql: Sql, scan: keyof typeof scans, stretches: Stretch[], span: Span, limit: number) {
  const sets = stretches.map(({ webhookNo, state, idleSince, event }) => ({
    ...span,
    webhookNo,
    limit,
    state: codeOf(state),
    idleSince: idleSince ?? Number.MAX_SAFE_INTEGER,
    event: event ?? null,
    narrowed: idleSince !== undefined || event !== undefined,
  }));
  const { true: narrowed = [], false: plain = [] } = Object.groupBy(sets, (set) => `${set.narrowed}`);
  const rows = [
    ...(await sql.each(scans[scan].plain, plain)),
    ...(await sql.each(scans[scan].narrowed, narrowed)),
  ];
  return rows.map(({ no }) => no);
}

/** The numbers of the oldest or newest deliveries across several stretches. The cost follows `limit`, not their size. */
export async function scan(
  sql: Sql,
  end: 'oldest' | 'newest',
  stretches: Stretch[],
  span: Span,
  limit: number,
) {
  const nos = await read(sql, end, stretches, span, limit);
  return nos.toSorted(end === 'oldest' ? (a, b) => a - b : (a, b) => b - a).slice(0, limit);
}

export async function countDeliveries(sql: Sql, stretches: Stretch[], span: Span): Promise<number> {
  return (await read(sql, 'count', stretches, span, 1)).reduce((total, count) => total + count, 0);
}
