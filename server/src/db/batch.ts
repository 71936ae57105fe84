import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Transaction, WriteOptions } from './database.ts';
import { isOutage } from './errors.ts';

const GATHER_TURNS = 4;

interface Waiting<Item, Result> extends PromiseWithResolvers<Result> {
  item: Item;
}

interface Limit<Item> extends WriteOptions {
  /** A batch closes once its items weigh this much, which bounds how long one transaction takes. */
  max: number;
  weigh(item: Item): number;
}

/**
 * Lets concurrent callers share one transaction and one sync to disk. `handle` gives one result for each item, in order.
 * If it throws, each item is tried alone, so that one caller's failure isn't its neighbours'.
 */
export function batchedWrite<Item, Result>(
  db: Database,
  handle: (tx: Transaction, items: Item[]) => Promise<Result[]>,
  limit: Limit<Item> = { max: 1000, weigh: () => 1 },
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];
  let underWay = 0;
  /** Whether a transaction is about to take the waiting items. */
  let isGathering = false;

  function take() {
    let weight = 0;
    const last = waiting.findIndex(({ item }) => (weight += limit.weigh(item)) >= limit.max);
    const batch = waiting.splice(0, last === -1 ? waiting.length : last + 1);
    isGathering = false;
    void start();
    return batch;
  }

  async function write(given?: Waiting<Item, Result>[]): Promise<void> {
    let batch = given;
    try {
      // Taken only once the transaction has begun, to include all who arrived meanwhile.
      const results = await db.write(
        (tx) =>
          handle(
            tx,
            (batch ??= take()).map(({ item }) => item),
          ),
        limit,
      );
      results.forEach((result, index) => batch?.[index]?.resolve(result));
    } catch (error) {
      batch ??= take();
      // In an outage the commit may have happened after all, so it is never repeated.
      if (batch.length === 1 || isOutage(error)) for (const { reject } of batch) reject(error);
      else for (const alone of batch) await write([alone]);
    }
  }

  /** Requests that are a step behind, waiting for a shared read, join while they keep coming. Nobody waits idly. */
  async function gather() {
    for (let turn = 0, seen = 0; turn < GATHER_TURNS && waiting.length > seen; turn++) {
      seen = waiting.length;
      await nextTurn();
    }
  }

  async function start() {
    if (isGathering || waiting.length === 0 || underWay >= db.parallelWrites) return;
    isGathering = true;
    underWay++;
    await gather();
    await write();
    underWay--;
    void start();
  }

  return (item) => {
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    waiting.push({ item, promise, resolve, reject });
    void start();
    return promise;
  };
}

/**
 * Lets callers that ask in the same turn of the event loop share one query. Nothing is remembered, and nobody joins a
 * query that has started, so every answer is as fresh as a query of its own.
 */
export function batchedRead<Key, Value>(
  load: (keys: Key[]) => Promise<Map<Key, Value>>,
): (key: Key) => Promise<Value | undefined> {
  let next: { keys: Set<Key>; found: Promise<Map<Key, Value>> } | undefined;
  return async (key) => {
    if (!next) {
      const keys = new Set<Key>();
      const found = nextTurn().then(() => {
        next = undefined;
        return load([...keys]);
      });
      next = { keys, found };
    }
    next.keys.add(key);
    return (await next.found).get(key);
  };
}
