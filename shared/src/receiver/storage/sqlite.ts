import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { createTables, type Db } from './schema.ts';
import { SharedCommits, whenUnlocked } from './shared-commits.ts';
import type { Store } from './store.ts';

export async function openSqlite(path: string, create: boolean): Promise<Store> {
  if (path !== ':memory:' && !existsSync(path)) {
    if (!create) throw new Error(`There is no inbox at ${path}. Check the path.`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  }
  const database = new Database(path);
  const db: Db = new Kysely({ dialect: new SqliteDialect({ database }) });
  const commits = new SharedCommits(database, db);

  try {
    await whenUnlocked(database, 'pragma journal_mode = wal');
    database.pragma('synchronous = full');
    if (create) await commits.add(createTables, 'first');
  } catch (error) {
    database.close();
    throw error;
  }

  return {
    db,
    write: (work) => commits.add(work, 'first'),
    transact: (work) => commits.add(work, 'last'),
    transactionLimitMs: 1000,
    // The single writer already excludes everyone else.
    lock: (query) => query,
    async close() {
      await commits.drained();
      database.close();
    },
  };
}
