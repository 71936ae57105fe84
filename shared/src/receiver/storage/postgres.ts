import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { createTables, type Db } from './schema.ts';
import type { Store } from './store.ts';

const ALWAYS_SYNC = CompiledQuery.raw(
  `select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`,
);

// A lost connection also fails the query that uses it, which is where it is handled.
const ignore = () => {};

function connect(connectionString: string, max: number, connectionTimeoutMillis: number): Db {
  const pool = new pg.Pool({ connectionString, max, connectionTimeoutMillis, keepAlive: true });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const dialect = new PostgresDialect({
    pool,
    async onCreateConnection(connection) {
      await connection.executeQuery(ALWAYS_SYNC);
    },
  });
  return new Kysely({ dialect });
}

export async function openPostgres(url: string, create: boolean): Promise<Store> {
  // Two pools, so that busy handlers can't take the connections that acknowledgements need.
  const own = connect(url, 4, 5000);
  const db = connect(url, 10, 30_000);
  const store: Store = {
    db,
    write: (work) => own.transaction().setIsolationLevel('read committed').execute(work),
    transact: (work) => db.transaction().execute(work),
    lock: (query, contended) => (contended === 'skip' ? query.forUpdate().skipLocked() : query.forUpdate()),
    async close() {
      await Promise.all([own.destroy(), db.destroy()]);
    },
  };

  try {
    await store.write(async (tx) => {
      // Even "if not exists" needs the right to create, and locks out running workers.
      const { rows } = await sql`select 1 where to_regclass('webhook_inbox') is not null`.execute(tx);
      if (rows.length > 0) return;
      if (!create) throw new Error('This database has no webhook_inbox table. Check its URL.');
      await sql`select pg_advisory_xact_lock(hashtext('webhook_inbox'))`.execute(tx);
      await createTables(tx);
    });
  } catch (error) {
    await store.close();
    throw error;
  }
  return store;
}
