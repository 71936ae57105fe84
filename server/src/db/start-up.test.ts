import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBackup } from '../backup/create.ts';
import { startServer, startTestApp } from '../testing/app.ts';
import { temporaryDirectory } from '../testing/storage.ts';
import { statement } from './statement.ts';

test('the migrations build the schema that the entities describe', async () => {
  const { services } = await startServer();
  const changes = await services.db.orm.schema.getUpdateSchemaSQL({ wrap: false });
  // PostgreSQL's functions belong to no entity.
  expect(changes.split('\n').filter((change) => change && !/reserve_numbers|lost_race/.test(change))).toEqual(
    [],
  );
});

test('a database from a newer release is refused', async () => {
  const app = await startServer();
  const record = statement({}, `insert into mikro_orm_migrations (name) values ('9999-future')`);
  await app.services.db.write(({ sql }) => sql.run(record, {}));
  await app.close();
  const refusal = /newer PageDrop.*9999-future.*untouched/;
  await expect(startServer({ storage: app.storage })).rejects.toThrow(refusal);
  const file = join(temporaryDirectory(), 'backup');
  await expect(createBackup({ config: app.services.config, file })).rejects.toThrow(refusal);
});

test('a wrong master key stops start-up, and the right one still works', async () => {
  const { storage, close } = await startServer();
  await close();
  const env = { PAGEDROP_MASTER_KEY: randomBytes(32).toString('base64') };
  await expect(startServer({ storage, env })).rejects.toThrow('PAGEDROP_MASTER_KEY is not the one');
  await startTestApp({ storage });
});
