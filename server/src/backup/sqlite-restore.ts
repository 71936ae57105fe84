import { MikroORM } from '@mikro-orm/sqlite';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { ormOptions } from '../db/migrate.ts';
import { sqliteMigrations } from '../db/migrations/index.ts';
import { sqliteFile } from '../db/open.ts';
import { lockDataDirectory } from '../db/serve-lock.ts';
import { PAGE_SIZE } from '../db/sqlite.ts';
import type { Config } from '../platform/config.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Contents } from './format.ts';
import type { Finish } from './job.ts';
import { quote } from './schema.ts';
import { putInPlace } from '../platform/sync-to-disk.ts';

async function build(draft: string, { migrations, batches }: Contents, finish: Finish): Promise<void> {
  writeFileSync(draft, '', { mode: 0o600 });
  const orm = await MikroORM.init({ ...ormOptions(sqliteMigrations), dbName: draft });
  try {
    const native = await orm.em.getConnection().getNativeClient();
    // A draft that doesn't get finished is thrown away, so it needs no protection from crashes.
    native.exec(
      `pragma ${PAGE_SIZE}; pragma journal_mode = memory; pragma synchronous = off; pragma cache_size = -64000`,
    );
    await orm.migrator.up({ migrations });
    native.exec('begin');
    for await (const { table, rows } of batches) {
      const { name, columns } = table;
      const insert = native.prepare(
        `insert into ${quote(name)} (${columns.map(quote).join()}) values (${columns.map(() => '?').join()})`,
      );
      for (const row of rows) insert.run(...row);
    }
    native.exec('commit');
    await orm.migrator.up();
    await finish((sql) => orm.em.execute(sql));
  } finally {
    await orm.close();
  }
}

/** Builds the database beside its place, and moves it there once it is whole. */
export async function restoreToSqlite(config: Config, contents: Contents, finish: Finish): Promise<void> {
  using cleanUp = new DisposableStack();
  cleanUp.defer(lockDataDirectory(config.dataDirectory));
  const file = sqliteFile(config);
  // SQLite would apply a write-ahead log that was left behind to the restored database, and ruin it.
  const occupied = [file, `${file}-wal`].find((path) => statSync(path, { throwIfNoEntry: false })?.size);
  if (occupied) {
    throw new StartupError(
      `${occupied} exists, and a restore needs an empty database. Move ${file}* away, or choose another PAGEDROP_DATA_DIR.`,
    );
  }
  const draft = `${file}.partial`;
  cleanUp.defer(() => rmSync(draft, { force: true }));
  await build(draft, contents, finish);
  await putInPlace(draft, file);
}
