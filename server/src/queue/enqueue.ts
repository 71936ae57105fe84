import type { BuiltInEventName, EventData } from '@pagedrop/shared/events';
import type { Transaction } from '../db/database.ts';
import { statement, type Values } from '../db/statement.ts';
import { isoTime } from '../platform/clock.ts';
import { eventIds, randomSuffix } from '../platform/ids.ts';
import { AttemptTally } from './counts.ts';
import { withLanes, type Lane, type Lanes } from './lanes.ts';
import { joinLines } from './lines.ts';
import type { Queue } from './queue.ts';
import { codeOf } from './states.ts';

export interface NewEvent {
  /** Whose webhooks it goes to. */
  userId: string;
  event: string;
  /** For filters. */
  data: object;
  /** `data` as it is to be sent. */
  json: string;
  /** Events that share a key arrive in order on an ordered webhook. */
  key: string;
  /** Sends it to this webhook alone, subscribed or not. */
  onlyTo?: number;
  notTo?: number;
}

export function builtInEvent<Name extends BuiltInEventName>(
  userId: string,
  event: Name,
  key: string,
  data: EventData<Name>,
): NewEvent {
  return { userId, event, key, data, json: JSON.stringify(data) };
}

const insertEvent = statement(
  { no: 'int', fanOut: 'int', id: 'text', orderKey: 'text', body: 'text' },
  'insert into event (no, fan_out, id, order_key, body) values (:no, :fanOut, :id, :orderKey, :body)',
);

const insertDelivery = statement(
  { no: 'int', webhookNo: 'int', eventNo: 'int', event: 'text', state: 'int', dueAt: 'int?', line: 'text?' },
  `insert into delivery (no, webhook_no, event_no, event, state, due_at, line)
   values (:no, :webhookNo, :eventNo, :event, :state, :dueAt, :line)`,
);

const PENDING = codeOf('pending');
const SKIPPED = codeOf('skipped');

function isFor(lane: Lane, { event, data, onlyTo, notTo }: NewEvent): boolean {
  if (lane.endpoint.deleted || lane.webhookNo === notTo) return false;
  return onlyTo === undefined ? lane.endpoint.wants(event, data) : lane.webhookNo === onlyTo;
}

/** Stores events and their deliveries, and gives the event ids. All lanes of the events' users must be held. */
export async function enqueueOn(lanes: Lanes, events: NewEvent[]): Promise<string[]> {
  if (events.length === 0) return [];
  const { tx } = lanes;
  const lanesByUser = Map.groupBy(lanes.all(), (lane) => lane.userId);
  const audiences = events.map(
    (event) => lanesByUser.get(event.userId)?.filter((lane) => isFor(lane, event)) ?? [],
  );
  let next = await tx.reserveNumbers(
    audiences.reduce((total, audience) => total + (audience.length || 1), 0),
  );

  const now = tx.clock.now();
  const timestamp = isoTime(now);
  const suffix = randomSuffix();
  const stored: Values<typeof insertEvent.parameters>[] = [];
  const deliveries: (Values<typeof insertDelivery.parameters> & { dueAt: number | null })[] = [];
  const skips = new AttemptTally();

  const ids = events.map(({ event, json, key }, index) => {
    const audience = audiences[index]!;
    const eventNo = next;
    const id = eventIds.format(eventNo) + suffix;
    next += audience.length || 1;
    if (audience.length === 0) return id;

    // Event names hold nothing that JSON escapes.
    const body = `{"event":"${event}","timestamp":"${timestamp}","data":${json}}`;
    stored.push({ no: eventNo, fanOut: audience.length, id, orderKey: key, body });
    audience.forEach((lane, position) => {
      const { active, ordered } = lane.endpoint;
      deliveries.push({
        no: eventNo + position,
        webhookNo: lane.webhookNo,
        eventNo,
        event,
        state: active ? PENDING : SKIPPED,
        dueAt: active ? now : null,
        line: active && ordered ? key : null,
      });
      lane[active ? 'pending' : 'skipped']++;
      if (active) lanes.wake(lane, now);
      else skips.add(lane.webhookNo, now, 'skipped', 0);
    });
    return id;
  });

  await joinLines(tx, deliveries);
  await tx.sql.each(insertEvent, stored);
  await tx.sql.each(insertDelivery, deliveries);
  await skips.saveTo(tx);
  return ids;
}

/** Stores events in the transaction of their cause. Call it once, after the transaction's other locks are taken. */
export function enqueue(queue: Queue, tx: Transaction, events: NewEvent[]): Promise<string[]> {
  const userIds = [...new Set(events.map((event) => event.userId))];
  return withLanes(queue, tx, { userIds }, (lanes) => enqueueOn(lanes, events));
}
