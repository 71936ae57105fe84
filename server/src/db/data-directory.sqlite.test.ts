import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer } from '../testing/app.ts';
import { spawnServer } from '../testing/process.ts';
import { temporaryDirectory } from '../testing/storage.ts';
import { statement } from './statement.ts';

const modeOf = (path: string) => statSync(path).mode & 0o777;

test('only its owner can read the data directory and its files', async () => {
  const directory = join(temporaryDirectory(), 'data');
  await startServer({ storage: { PAGEDROP_DATA_DIR: directory } });
  expect(modeOf(directory)).toBe(0o700);
  expect(
    Object.fromEntries(readdirSync(directory).map((name) => [name, modeOf(join(directory, name))])),
  ).toEqual({
    'master.key': 0o600,
    'pagedrop.sqlite': 0o600,
    'pagedrop.sqlite-shm': 0o600,
    'pagedrop.sqlite-wal': 0o600,
    'serve.lock': 0o600,
  });
});

test('a second server is refused for as long as the first lives', async () => {
  const storage = { PAGEDROP_DATA_DIR: temporaryDirectory() };
  const first = await spawnServer(storage);
  await expect(startServer({ storage })).rejects.toThrow('Another PageDrop is already using');
  await first.stop('SIGKILL');
  await startServer({ storage });
});

test('a lost master key stops start-up, and is not replaced by a new one', async () => {
  const { storage, services, close } = await startServer();
  await close();
  const { dataDirectory } = services.config;
  rmSync(join(dataDirectory, 'master.key'));
  await expect(startServer({ storage })).rejects.toThrow(/missing.*master\.key.*PAGEDROP_MASTER_KEY/);
  expect(readdirSync(dataDirectory)).not.toContain('master.key');
});

test('not a byte changes in a database from a newer release', async () => {
  const { storage, services, close } = await startServer();
  const record = statement({}, `insert into mikro_orm_migrations (name) values ('9999-future')`);
  await services.db.write(({ sql }) => sql.run(record, {}));
  await close();
  const read = () => readFileSync(join(services.config.dataDirectory, 'pagedrop.sqlite'));
  const before = read();
  await expect(startServer({ storage })).rejects.toThrow('newer PageDrop');
  expect(read().equals(before)).toBe(true);
});
