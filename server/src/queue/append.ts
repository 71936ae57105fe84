// The only way into the event log.
import type { BuiltInEventName, EventData } from '@pagedrop/shared/events';
import type { Transaction } from '../db/database.ts';
import type { Values } from '../db/statement.ts';
import { DAY } from '../platform/clock.ts';
import { eventIds, randomSuffix } from '../platform/ids.ts';
import { insertInto } from './deliveries.ts';
import type { Queue } from './queue.ts';
import {
  audiencesOf,
  creationTime,
  newDelivery,
  route,
  type Addressed,
  type NewDelivery,
  type Subscriber,
} from './route.ts';

export interface NewEvent extends Addressed {
  workspaceNo: number;
  /** Events that share a key arrive in order on an ordered webhook. */
  key: string | null;
  /** Leaves it out of the log if no webhook wants it. */
  onlyIfWanted?: boolean;
  idempotencyKey?: string;
  /** The key counts for as long as the event is in the log, rather than for a day. */
  lasting?: boolean;
  traceparent?: string;
  /** The request that a source received. Its headers are JSON, and its body may be left out if it equals `data`. */
  received?: { sourceNo: number; headers: string; body: string | null };
}

/** A built-in event goes to the workspace's own webhooks. */
export function builtInEvent<Name extends BuiltInEventName>(
  workspaceNo: number,
  type: Name,
  key: string,
  data: EventData<Name>,
): NewEvent {
  return { workspaceNo, tenantNo: workspaceNo, type, key, data: JSON.stringify(data), onlyIfWanted: true };
}

const insertEvent = insertInto('event', {
  no: 'int',
  workspaceNo: 'int',
  tenantNo: 'int',
  createdAt: 'int',
  sourceNo: 'int?',
  keyExpiresAt: 'int?',
  fanOut: 'int',
  id: 'text',
  type: 'text',
  orderKey: 'text?',
  webhooks: 'text',
  idempotencyKey: 'text?',
  traceparent: 'text?',
  data: 'utf8',
  rawHeaders: 'text?',
  rawBody: 'text?',
} as const);

/** Gives the events' ids. */
async function store(
  queue: Queue,
  tx: Transaction,
  events: NewEvent[],
  audiences: Map<NewEvent, Subscriber[]>,
  first: number,
): Promise<string[]> {
  let next = first;
  const createdAt = creationTime(tx, next);
  const suffix = randomSuffix();
  const rows: Values<typeof insertEvent.parameters>[] = [];
  const deliveries: NewDelivery[] = [];
  const ids = events.map((event) => {
    const audience = audiences.get(event)!;
    const no = next;
    const id = eventIds.format(no) + suffix;
    next += audience.length || 1;
    if (audience.length === 0 && event.onlyIfWanted) return id;

    const row = {
      no,
      workspaceNo: event.workspaceNo,
      tenantNo: event.tenantNo,
      createdAt,
      sourceNo: event.received?.sourceNo ?? null,
      keyExpiresAt: event.idempotencyKey === undefined || event.lasting ? null : createdAt + DAY,
      fanOut: audience.length,
      id,
      type: event.type,
      orderKey: event.key || null,
      webhooks: audience.map(({ webhookNo }) => webhookNo).join(),
      idempotencyKey: event.idempotencyKey ?? null,
      traceparent: event.traceparent ?? null,
      data: event.data,
      rawHeaders: event.received?.headers ?? null,
      rawBody: event.received?.body ?? null,
    };
    rows.push(row);
    audience.forEach((to, position) => deliveries.push(newDelivery(no + position, row, to, createdAt)));
    return id;
  });
  await tx.sql.each(insertEvent, rows);
  await route(queue, tx, deliveries);
  queue.recentEvents.add(rows);
  return ids;
}

/** Makes ready to append any of these events, once. Its reads can share a round trip with those that decide which. */
export async function prepareAppend(
  queue: Queue,
  tx: Transaction,
  candidates: NewEvent[],
): Promise<(events: NewEvent[]) => Promise<string[]>> {
  // How many numbers it takes depends on the audiences. Mostly they are as large as last time.
  const guess = Math.ceil(candidates.length * queue.numbersPerEvent);
  const [found, reserved] = await Promise.all([audiencesOf(queue, tx, candidates), tx.reserveNumbers(guess)]);
  const needed = found.reduce((total, { length }) => total + (length || 1), 0);
  queue.numbersPerEvent = Math.max(needed / candidates.length, 0.9 * queue.numbersPerEvent);
  const first = needed <= guess ? reserved : await tx.reserveNumbers(needed);
  const audiences = new Map(candidates.map((event, index) => [event, found[index]!]));
  return (events) => store(queue, tx, events, audiences, first);
}

/**
 * Stores events in the transaction of their cause, routes them, and gives their ids. Call it once, after the
 * transaction's other locks are taken.
 */
export async function append(queue: Queue, tx: Transaction, events: NewEvent[]): Promise<string[]> {
  return events.length === 0 ? [] : (await prepareAppend(queue, tx, events))(events);
}
