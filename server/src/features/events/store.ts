import { batchedWrite } from '../../db/batch.ts';
import type { Transaction } from '../../db/database.ts';
import { enqueue, type NewEvent } from '../../queue/enqueue.ts';
import type { Queue } from '../../queue/queue.ts';
import { perServer } from '../../rpc/context.ts';
import { findUses, nameOfKey, rememberUses, type KeyUse } from './idempotency.ts';

export interface Publication extends NewEvent {
  idempotency: KeyUse | undefined;
}

/** A request's event ids, or the position of the event whose key was used for other content. */
type Stored = string[] | { conflictAt: number };

/** An event's id, once it has one. Repeats of a key share the slot of its first use. */
interface Slot {
  eventId: string;
  contentHash?: string;
}

/** Gives each event of a request its slot, or changes nothing if any of them conflicts. */
function assignSlots(
  events: Publication[],
  taken: Map<string, Slot>,
  fresh: Map<Slot, Publication>,
): Slot[] | number {
  const own = new Map<string, Slot>();
  const added: [Slot, Publication][] = [];
  const slots: Slot[] = [];
  for (const event of events) {
    const name = event.idempotency && nameOfKey(event.idempotency);
    let slot = name === undefined ? undefined : (taken.get(name) ?? own.get(name));
    if (slot && slot.contentHash !== event.idempotency?.contentHash) return slots.length;
    if (!slot) {
      slot = { eventId: '', contentHash: event.idempotency?.contentHash };
      added.push([slot, event]);
      if (name !== undefined) own.set(name, slot);
    }
    slots.push(slot);
  }
  for (const [name, slot] of own) taken.set(name, slot);
  for (const [slot, event] of added) fresh.set(slot, event);
  return slots;
}

async function store(queue: Queue, tx: Transaction, requests: Publication[][]): Promise<Stored[]> {
  const keys = requests.flat().flatMap(({ idempotency }) => idempotency ?? []);
  const taken = new Map<string, Slot>((await findUses(tx, keys)).map((use) => [nameOfKey(use), use]));
  const fresh = new Map<Slot, Publication>();
  const assigned = requests.map((events) => assignSlots(events, taken, fresh));

  const ids = await enqueue(queue, tx, [...fresh.values()]);
  const uses = [...fresh].flatMap(([slot, { idempotency }], index) => {
    slot.eventId = ids[index]!;
    return idempotency ? [{ ...idempotency, eventId: slot.eventId }] : [];
  });
  await rememberUses(tx, uses);
  return assigned.map((slots) =>
    Array.isArray(slots) ? slots.map(({ eventId }) => eventId) : { conflictAt: slots },
  );
}

/** Stores one request's events, all or nothing, in a commit that it shares with other requests. */
export const eventStore = perServer(({ db, queue }) =>
  batchedWrite<Publication[], Stored>(db, (tx, requests) => store(queue, tx, requests), {
    max: 1000,
    weigh: (events) => events.reduce((weight, { json }) => weight + 1 + json.length / 4096, 0),
  }),
);
