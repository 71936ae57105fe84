import type { Db } from './schema.ts';
import type { Store } from './store.ts';

const MAX_ITEMS = 250;

/** Gathers the calls made while a write waits for its turn, and serves them all with that one write. */
export function batched<Item, Result>(
  store: Store,
  writeAll: (tx: Db, items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  let open: { items: Item[]; results: Promise<Result[]> } | undefined;

  function start() {
    const items: Item[] = [];
    const seal = () => {
      if (open?.items === items) open = undefined;
    };
    const results = store.write((tx) => {
      seal();
      return writeAll(tx, items);
    });
    results.catch(seal);
    return { items, results };
  }

  return async (item) => {
    if (!open || open.items.length >= MAX_ITEMS) open = start();
    const index = open.items.push(item) - 1;
    return (await open.results)[index] as Result;
  };
}
