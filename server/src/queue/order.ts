/**
 * On an ordered webhook, exactly one pending delivery of each order key, its head, is due or in flight. The rest have no
 * due time, so claims never see them, however many they are.
 */
import { statement } from '../db/statement.ts';
import type { Lanes } from './lanes.ts';

interface Ordered {
  webhookNo: number;
  orderKey: string | null;
}

interface Newcomer extends Ordered {
  no: number;
  dueAt: number | null;
}

// As a range, the key stays part of the order, which only its own index can give.
const selectOldest = statement(
  { webhookNo: 'int', orderKey: 'text' },
  `select no, webhook_no, order_key, due_at from pending_delivery
   where webhook_no = :webhookNo and order_key >= :orderKey and order_key <= :orderKey order by order_key, no limit 1`,
).returning<Newcomer>();

const setDue = statement(
  { no: 'int', dueAt: 'int?' },
  'update pending_delivery set due_at = :dueAt where no = :no',
);

const nameOf = ({ webhookNo, orderKey }: Ordered) => `${webhookNo} ${orderKey}`;
const hasKey = <Row extends Ordered>(row: Row): row is Row & { orderKey: string } => row.orderKey !== null;

/**
 * Takes the due time from each newcomer that must wait for another. They are given oldest first, not yet stored.
 * One that is older than its key's head, as a replay is, takes over unless that head is in flight.
 */
export async function joinOrder(lanes: Lanes, newcomers: Newcomer[]): Promise<void> {
  const { tx } = lanes;
  const firsts = new Map<string, Newcomer & { orderKey: string }>();
  for (const newcomer of newcomers.filter(hasKey)) {
    const name = nameOf(newcomer);
    if (firsts.has(name)) newcomer.dueAt = null;
    else firsts.set(name, newcomer);
  }
  const overtaken = [];
  for (const oldest of await tx.sql.each(selectOldest, [...firsts.values()])) {
    const newcomer = firsts.get(nameOf(oldest))!;
    const yields = oldest.dueAt !== null && newcomer.no < oldest.no;
    if (yields && !lanes.leasesOf(oldest.webhookNo).has(oldest.no))
      overtaken.push({ no: oldest.no, dueAt: null });
    else newcomer.dueAt = null;
  }
  await tx.sql.each(setDue, overtaken);
}

/** Gives a new head to the keys whose heads have just left. */
export async function advanceOrder(lanes: Lanes, left: Ordered[]): Promise<void> {
  const heads = await lanes.tx.sql.each(selectOldest, left.filter(hasKey));
  await lanes.tx.sql.each(
    setDue,
    heads.map(({ no }) => ({ no, dueAt: 0 })),
  );
  for (const { no, webhookNo } of heads) lanes.wakeFor(lanes.get(webhookNo)!, no);
}
