import { expect, test } from 'vitest';
import { startServer } from '../testing/app.ts';
import { batchedWrite } from './batch.ts';
import { Setting } from './entities/system.ts';

const stored = async (db) =>
  (await db.em.find(Setting, { value: 'test' }, { orderBy: { name: 'asc' } })).map(({ name }) => name);

async function insert(tx, name) {
  await tx.em.insert(Setting, { name, value: 'test' });
  if (name === 'bad') throw new Error('refused');
  return name;
}

test("one writer's failure rolls back its own work and nobody else's", async () => {
  const { db } = (await startServer()).services;
  const results = await Promise.allSettled(
    ['a', 'bad', 'b'].map((name) => db.write((tx) => insert(tx, name))),
  );
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await stored(db)).toEqual(['a', 'b']);
});

test('concurrent callers share a transaction, and a bad item fails alone', async () => {
  const { db } = (await startServer()).services;
  const batches = [];
  const write = batchedWrite(db, async (tx, names) => {
    batches.push(names);
    for (const name of names) await insert(tx, name);
    return names.map((name) => name.toUpperCase());
  });
  expect(await Promise.all(['a', 'b'].map(write))).toEqual(['A', 'B']);
  expect(batches).toEqual([['a', 'b']]);

  const results = await Promise.allSettled(['c', 'bad', 'd'].map(write));
  expect(results.map(({ value }) => value)).toEqual(['C', undefined, 'D']);
  expect(await stored(db)).toEqual(['a', 'b', 'c', 'd']);
});

test('row numbers never repeat, even between concurrent transactions', async () => {
  const { db } = (await startServer()).services;
  const firsts = await Promise.all(
    Array.from({ length: 50 }, () => db.write((tx) => tx.reserveNumbers(5000))),
  );
  const sorted = firsts.toSorted((a, b) => a - b);
  expect(sorted.filter((first, index) => sorted[index + 1] < first + 5000)).toEqual([]);
});

test('a writer that throws is undone alone, and its neighbours run once', async () => {
  const { db } = (await startServer()).services;
  const runs = [];
  const write = (name, fails) =>
    db.write(async ({ em }) => {
      runs.push(name);
      await em.insert(Setting, { name, value: '' });
      if (fails) throw new Error('refused');
    });
  const results = await Promise.allSettled([write('a'), write('b', true), write('c')]);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(runs.toSorted((a, b) => a.localeCompare(b))).toEqual(['a', 'b', 'c']);
  expect(
    (await db.em.find(Setting, ['a', 'b', 'c'], { orderBy: { name: 'asc' } })).map(({ name }) => name),
  ).toEqual(['a', 'c']);
});

test('a writer that was not expected to throw is undone alone too', async () => {
  const { db } = (await startServer()).services;
  const results = await Promise.allSettled(
    ['a', 'bad', 'b'].map((name) => db.write((tx) => insert(tx, name), { seldomThrows: true })),
  );
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual(['a', 'refused', 'b']);
  expect(await stored(db)).toEqual(['a', 'b']);
});
