import { batchedWrite } from '../../db/batch.ts';
import type { Transaction } from '../../db/database.ts';
import { prepareAppend } from '../../queue/append.ts';
import type { Queue } from '../../queue/queue.ts';
import { perServer } from '../../rpc/context.ts';
import { findUses, isRepeatOf, nameOfKey, type KeyUse, type Publication } from './idempotency.ts';

/**
 * A request's event ids, and how many of them were known already; or the position of the event whose key was used for
 * other content.
 */
type Stored = { ids: string[]; repeats: number } | { conflictAt: number };

/**
 * Gives each event of a request a slot, where its id will be. Repeats of a key share the slot of its first use. If any of
 * them conflicts, it changes nothing.
 */
async function assignSlots(
  tx: Transaction,
  events: Publication[],
  taken: Map<string, KeyUse>,
  fresh: [KeyUse, Publication][],
): Promise<{ slots: KeyUse[]; repeats: number } | { conflictAt: number }> {
  const own = new Map<string, KeyUse>();
  const added: typeof fresh = [];
  const slots: KeyUse[] = [];
  for (const event of events) {
    const { tenantNo, idempotencyKey: name } = event;
    const slot: KeyUse = { eventId: '', content: event };
    if (name !== undefined) {
      const key = nameOfKey(tenantNo, name);
      const first = taken.get(key) ?? own.get(key);
      if (first) {
        if (!(await isRepeatOf(tx, first, event))) return { conflictAt: slots.length };
        slots.push(first);
        continue;
      }
      own.set(key, slot);
    }
    added.push([slot, event]);
    slots.push(slot);
  }
  for (const [key, use] of own) taken.set(key, use);
  for (const entry of added) fresh.push(entry);
  return { slots, repeats: slots.length - added.length };
}

async function store(queue: Queue, tx: Transaction, requests: Publication[][]): Promise<Stored[]> {
  const all = requests.flat();
  const [taken, append] = await Promise.all([findUses(tx, all), prepareAppend(queue, tx, all)]);
  const fresh: [KeyUse, Publication][] = [];
  const assigned = [];
  for (const events of requests) assigned.push(await assignSlots(tx, events, taken, fresh));

  const ids = await append(fresh.map(([, event]) => event));
  fresh.forEach(([slot], index) => (slot.eventId = ids[index]!));
  return assigned.map((request) =>
    'slots' in request
      ? { ids: request.slots.map(({ eventId }) => eventId), repeats: request.repeats }
      : request,
  );
}

/** Stores one request's events, all or nothing, in a commit that it shares with other requests. */
export const eventStore = perServer(({ db, queue }) =>
  batchedWrite<Publication[], Stored>(db, (tx, requests) => store(queue, tx, requests), {
    seldomThrows: true,
    max: 1000,
    weigh: (events) => events.reduce((weight, { data }) => weight + 1 + data.length / 4096, 0),
  }),
);
