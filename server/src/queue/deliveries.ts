/**
 * A delivery is a row of `pending_delivery` while it waits, and of `delivery` once it has ended. To change one, take it
 * out and put it back: this file then keeps the lanes' counts, due times and order keys true.
 */
import { snakeCase, statement, type Sql, type Values } from '../db/statement.ts';
import { Lanes, readLanes } from './lanes.ts';
import { parseLeases, type Leases } from './leases.ts';
import { advanceOrder, joinOrder } from './order.ts';
import { PENDING, stateOf } from './states.ts';

const IN_BOTH = {
  no: 'int',
  webhookNo: 'int',
  eventNo: 'int',
  workspaceNo: 'int?',
  createdAt: 'int',
  attempts: 'int',
  responseCode: 'int?',
  error: 'text?',
  deliveredAt: 'int?',
  receiptOutcome: 'text?',
  receiptAt: 'int?',
  receiptDetail: 'text?',
  attemptLog: 'text',
} as const;
const WHILE_PENDING = { dueAt: 'int?', orderKey: 'text?', retries: 'int?', replay: 'int' } as const;

type Columns = Values<typeof IN_BOTH & typeof WHILE_PENDING>;
export type Delivery = { -readonly [Name in keyof Columns]: Columns[Name] } & {
  state: number;
  leasedUntil: number | null;
};

/** The due time of a delivery that is to go out as soon as it can. */
export const AT_ONCE = 0;

const columnsOf = (kinds: object) => Object.keys(kinds).map(snakeCase).join();

export const insertInto = <Kinds extends Parameters<typeof statement>[0]>(table: string, kinds: Kinds) =>
  statement(kinds, `insert into ${table} (${columnsOf(kinds)}) values (:${Object.keys(kinds).join(', :')})`);

const insertPending = insertInto('pending_delivery', { ...IN_BOTH, ...WHILE_PENDING });
const insertEnded = insertInto('delivery', { ...IN_BOTH, state: 'int' });

const AS_PENDING = `${columnsOf(IN_BOTH)}, ${PENDING} as state, due_at, order_key, retries, replay`;
const AS_ENDED = `${columnsOf(IN_BOTH)}, state, null as due_at, null as order_key, null as retries, 0 as replay`;

// One statement, so that a delivery that is on its way from one table to the other is seen once.
const selectDeliveries = statement(
  { nos: 'int[]' },
  `select ${AS_PENDING}, null as leased_until from pending_delivery where no = any(:nos)
   union all select ${AS_ENDED}, null from delivery where no = any(:nos)`,
).returning<Delivery>();

const deleteFrom = (table: string) =>
  statement({ nos: 'int[]' }, `delete from ${table} where no = any(:nos)`);
export const deletePending = deleteFrom('pending_delivery');
const deleteEnded = deleteFrom('delivery');

async function leasesOf(from: Lanes | Sql, webhookNos: number[]): Promise<Map<number, Leases>> {
  if (from instanceof Lanes)
    return new Map(webhookNos.flatMap((no) => (from.get(no) ? [[no, from.leasesOf(no)] as const] : [])));
  const lanes = await readLanes({ sql: from }, webhookNos);
  return new Map(Array.from(lanes, ([no, { leases }]) => [no, parseLeases(leases)]));
}

/**
 * Those of these numbers that exist, oldest first. One that is in flight has a lease and no due time. To change them,
 * read them from the held lanes.
 */
export async function readDeliveries(from: Lanes | Sql, nos: number[]): Promise<Delivery[]> {
  if (nos.length === 0) return [];
  const deliveries = await (from instanceof Lanes ? from.tx.sql : from).run(selectDeliveries, { nos });
  const due = deliveries.filter(({ dueAt }) => dueAt !== null);
  if (due.length > 0) {
    const leases = await leasesOf(from, [...new Set(due.map(({ webhookNo }) => webhookNo))]);
    for (const delivery of due) {
      const token = leases.get(delivery.webhookNo)?.get(delivery.no);
      if (token) Object.assign(delivery, { dueAt: null, leasedUntil: token.leasedUntil });
    }
  }
  return deliveries.toSorted((a, b) => a.no - b.no);
}

function byTable(deliveries: Delivery[]): [pending: Delivery[], ended: Delivery[]] {
  return [
    deliveries.filter(({ state }) => state === PENDING),
    deliveries.filter(({ state }) => state !== PENDING),
  ];
}

/** Whether it is the one of its order key that is due or in flight. */
const isHead = ({ orderKey, dueAt, leasedUntil }: Delivery) =>
  orderKey !== null && (dueAt ?? leasedUntil) !== null;

/** Takes rows that have been deleted off their lanes' counts. */
function countOut(lanes: Lanes, deliveries: Delivery[]): void {
  for (const { no, webhookNo, state, attempts, leasedUntil } of deliveries) {
    lanes.get(webhookNo)![stateOf(state)]--;
    if (leasedUntil !== null) lanes.endLease({ no, webhookNo, attempts, leasedUntil });
  }
}

/** Adds stored rows to their lanes' counts, and makes the lanes due for them. */
export function countIn(
  lanes: Lanes,
  deliveries: Pick<Delivery, 'no' | 'webhookNo' | 'state' | 'dueAt'>[],
): void {
  for (const { no, webhookNo, state, dueAt } of deliveries) {
    const lane = lanes.get(webhookNo)!;
    lane[stateOf(state)]++;
    if (dueAt === AT_ONCE) lanes.wakeFor(lane, no);
    else if (dueAt !== null) {
      lane.retryAt = Math.min(lane.retryAt ?? Infinity, dueAt);
      lanes.wake(lane);
    }
  }
}

/** Deletes deliveries that were read with their lanes held. One that is in flight loses its lease. */
async function takeOut(lanes: Lanes, deliveries: Delivery[]): Promise<void> {
  const [pending, ended] = byTable(deliveries).map((rows) => ({ nos: rows.map(({ no }) => no) }));
  if (pending!.nos.length > 0) await lanes.tx.sql.run(deletePending, pending!);
  if (ended!.nos.length > 0) await lanes.tx.sql.run(deleteEnded, ended!);
  countOut(lanes, deliveries);
}

/** Stores deliveries as they are, without a lease. */
export async function putIn(lanes: Lanes, deliveries: Delivery[]): Promise<void> {
  const [pending, ended] = byTable(deliveries);
  await lanes.tx.sql.each(insertPending, pending);
  await lanes.tx.sql.each(insertEnded, ended);
  countIn(lanes, deliveries);
}

/** Deletes deliveries for good, and lets the next of their order keys go. */
export async function removeDeliveries(lanes: Lanes, deliveries: Delivery[]): Promise<void> {
  await takeOut(lanes, deliveries);
  await advanceOrder(lanes, deliveries.filter(isHead));
  for (const { webhookNo, leasedUntil } of deliveries)
    if (leasedUntil !== null) lanes.wake(lanes.get(webhookNo)!);
}

export type Change = [delivery: Delivery, change: Partial<Delivery>];

/** Changes deliveries that aren't in flight, given oldest first. They join or leave their order keys as needed. */
export async function changeDeliveries(lanes: Lanes, changes: Change[]): Promise<void> {
  const joining: Delivery[] = [];
  const leaving: Delivery[] = [];
  const changed = changes.map(([before, change]) => {
    const after = { ...before, ...change };
    if (after.state !== PENDING) after.dueAt = null;
    if (before.state !== PENDING && after.state === PENDING) joining.push(after);
    if (isHead(before) && after.state !== PENDING) leaving.push(before);
    return after;
  });
  await takeOut(
    lanes,
    changes.map(([before]) => before),
  );
  await joinOrder(lanes, joining);
  await putIn(lanes, changed);
  await advanceOrder(lanes, leaving);
}
