// Decides which webhooks get an event, and puts its deliveries in the queue.
import type { Transaction } from '../db/database.ts';
import { StaleReadError } from '../db/errors.ts';
import { statement } from '../db/statement.ts';
import { timeOfNumber } from '../platform/ids.ts';
import type { Utf8 } from '../platform/utf8.ts';
import { AttemptTally } from './counts.ts';
import { AT_ONCE, countIn, insertInto, type Delivery } from './deliveries.ts';
import { withLanes, type Lane, type Lanes } from './lanes.ts';
import { joinOrder } from './order.ts';
import type { Queue } from './queue.ts';
import { codeOf, PENDING } from './states.ts';

export interface Addressed {
  tenantNo: number;
  type: string;
  /** JSON, as it is to be sent. */
  data: Utf8;
  /** Sends it to this webhook alone, subscribed or not. */
  onlyTo?: number;
  notTo?: number;
}

export type Subscriber = Pick<Lane, 'webhookNo' | 'workspaceNo' | 'tenantNo' | 'revision' | 'webhook'>;

const selectSubscribers = statement(
  { tenantNos: 'int[]' },
  'select webhook_no, workspace_no, tenant_no, revision from lane where tenant_no = any(:tenantNos)',
).returning<Pick<Lane, 'webhookNo' | 'workspaceNo' | 'tenantNo' | 'revision'>>();

/** For each event, the webhooks that want it. This takes no lock. */
export async function audiencesOf(
  queue: Queue,
  tx: Transaction,
  events: Addressed[],
): Promise<Subscriber[][]> {
  const rows = await tx.sql.run(selectSubscribers, {
    tenantNos: [...new Set(events.map(({ tenantNo }) => tenantNo))],
  });
  const webhooks = await queue.webhooks.load(tx, rows);
  const subscribers = rows.flatMap(({ webhookNo, workspaceNo, tenantNo, revision }) => {
    const webhook = webhooks.get(webhookNo);
    return webhook && !webhook.deleted ? [{ webhookNo, workspaceNo, tenantNo, revision, webhook }] : [];
  });
  const byTenant = Map.groupBy(subscribers, ({ tenantNo }) => tenantNo);
  return events.map(({ tenantNo, type, data, onlyTo, notTo }) => {
    let parsed: unknown;
    const readData = () => (parsed ??= JSON.parse(data.toString()) as unknown);
    return (byTenant.get(tenantNo) ?? []).filter(({ webhookNo, webhook }) =>
      onlyTo === undefined ? webhookNo !== notTo && webhook.wants(type, readData) : webhookNo === onlyTo,
    );
  });
}

const NEW = { no: 'int', webhookNo: 'int', eventNo: 'int', workspaceNo: 'int?', createdAt: 'int' } as const;
const insertWaiting = insertInto('pending_delivery', {
  ...NEW,
  dueAt: 'int?',
  orderKey: 'text?',
  retries: 'int',
} as const);
const insertSkipped = insertInto('delivery', { ...NEW, state: 'int' } as const);
const insertBackfill = insertInto('backfill', {
  eventNo: 'int',
  deliveryNo: 'int',
  webhookNo: 'int',
} as const);

export interface NewDelivery extends Pick<Delivery, keyof typeof NEW | 'state' | 'dueAt' | 'orderKey'> {
  retries: 0;
  to: Subscriber;
}

interface LoggedEvent {
  no: number;
  orderKey: string | null;
}

/** For rows that are numbered from `first`. It is never after their numbers' time, by which ranges find them. */
export const creationTime = ({ clock }: Transaction, first: number): number =>
  Math.min(clock.now(), timeOfNumber(first));

export function newDelivery(
  no: number,
  event: LoggedEvent,
  to: Subscriber,
  createdAt: number,
  waits = to.webhook.active,
): NewDelivery {
  const { webhookNo, workspaceNo, tenantNo, webhook } = to;
  return {
    to,
    no,
    webhookNo,
    eventNo: event.no,
    workspaceNo: tenantNo === workspaceNo ? null : workspaceNo,
    createdAt,
    state: waits ? PENDING : codeOf('skipped'),
    dueAt: waits ? AT_ONCE : null,
    // Events without a key count as one key.
    orderKey: waits && webhook.ordered ? (event.orderKey ?? '') : null,
    retries: 0,
  };
}

/** The part of routing that needs the lanes. `stored` have no order key, and are in their table already. */
async function admit(lanes: Lanes, stored: NewDelivery[], rest: NewDelivery[]): Promise<void> {
  const { tx } = lanes;
  const ordered = rest.filter(({ state }) => state === PENDING);
  const skipped = rest.filter(({ state }) => state !== PENDING);
  await joinOrder(lanes, ordered);
  await tx.sql.each(insertWaiting, ordered);
  countIn(lanes, stored);
  countIn(lanes, rest);
  if (skipped.length === 0) return;

  await tx.sql.each(insertSkipped, skipped);
  const skips = new AttemptTally();
  for (const { webhookNo, createdAt } of skipped) skips.add(webhookNo, createdAt, 'skipped', 0);
  await skips.saveTo(tx);
}

// The due time is the dispatcher's business, unless the webhook is still known to be pulled.
const addToLane = statement(
  { webhookNo: 'int', count: 'int', firstNo: 'int', now: 'int', pulledAt: 'text' },
  `update lane set pending = pending + :count,
     untried_from = case when untried_from < :firstNo then untried_from else :firstNo end,
     due_at = case when due_at < :now or revision = :pulledAt then due_at else :now end
   where webhook_no = :webhookNo`,
).changingEach();

/** Counts plain deliveries in without reading their lanes, so the commit follows with no round trip between. */
async function countStored({ clock }: Queue, tx: Transaction, stored: NewDelivery[]): Promise<void> {
  const now = clock.now();
  const sets = Array.from(
    Map.groupBy(stored, ({ to }) => to),
    ([{ webhookNo, revision, webhook }, own]) => {
      if (webhook.pull) tx.announcePullable(webhookNo);
      else tx.announceWork();
      return {
        webhookNo,
        count: own.length,
        firstNo: own[0]!.no,
        now,
        pulledAt: webhook.pull ? revision : '-',
      };
    },
  );
  // In the order in which everybody locks lanes.
  await tx.sql.each(
    addToLane,
    sets.toSorted((a, b) => a.webhookNo - b.webhookNo),
  );
}

/** Queues new deliveries. Lanes are locked last, so that publishing keeps them from the dispatcher only for its commit. */
export async function route(queue: Queue, tx: Transaction, deliveries: NewDelivery[]): Promise<void> {
  if (deliveries.length === 0) return;
  const isPlain = ({ state, orderKey }: NewDelivery) => state === PENDING && orderKey === null;
  const stored = deliveries.filter(isPlain);
  const rest = deliveries.filter((delivery) => !isPlain(delivery));
  await tx.sql.each(insertWaiting, stored);
  if (rest.length === 0) return countStored(queue, tx, stored);

  const webhookNos = new Set(deliveries.map(({ webhookNo }) => webhookNo));
  await withLanes(queue, tx, webhookNos, (lanes) => {
    // A delivery that was skipped after the webhook resumed would be missed by the recovery that resumed it.
    const resumed = rest.some(
      ({ webhookNo, state }) => state !== PENDING && lanes.get(webhookNo)?.webhook.active,
    );
    if (resumed || lanes.all().length < webhookNos.size) {
      throw new StaleReadError('A webhook was resumed or deleted while its deliveries were being stored.');
    }
    return admit(lanes, stored, rest);
  });
}

/** Gives a held lane new deliveries of events in the log, oldest first. On an inactive webhook, they wait. */
export async function routeAgain(lanes: Lanes, lane: Lane, events: LoggedEvent[]): Promise<void> {
  if (events.length === 0) return;
  const { tx } = lanes;
  const first = await tx.reserveNumbers(events.length);
  const now = creationTime(tx, first);
  const deliveries = events.map((event, index) => newDelivery(first + index, event, lane, now, true));
  await tx.sql.each(
    insertBackfill,
    deliveries.map(({ no, eventNo, webhookNo }) => ({ eventNo, deliveryNo: no, webhookNo })),
  );
  await admit(lanes, [], deliveries);
}
