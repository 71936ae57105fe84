import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { createTables, type Db } from './schema.ts';
import type { Store } from './store.ts';

const ALWAYS_SYNC = `select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;

// PostgreSQL ends the transaction of a process that has frozen, which frees its locks. A duplicate waits for its event's
// row, and its whole batch with it, so the kit's own statements get less time than an acknowledgement does.
const FROZEN_MS = 3000;
const limitIdling = (ms: number, scope: 'session' | 'transaction') =>
  `set_config('idle_in_transaction_session_timeout', '${Math.ceil(ms)}', ${scope === 'transaction'})`;
/** Always true. It starts the short limit as an event's row is locked, at no cost of a round trip. */
const LIMIT_FROM_HERE = sql.raw<boolean>(`${limitIdling(FROZEN_MS, 'transaction')} is not null`);

// A lost connection also fails the query that uses it, which is where it is handled.
const ignore = () => {};

function connect(
  connectionString: string,
  max: number,
  connectionTimeoutMillis: number,
  idleMs?: number,
): Db {
  const setUp = idleMs ? `${ALWAYS_SYNC}; select ${limitIdling(idleMs, 'session')}` : ALWAYS_SYNC;
  const pool = new pg.Pool({ connectionString, max, connectionTimeoutMillis, keepAlive: true });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const dialect = new PostgresDialect({
    pool,
    async onCreateConnection(connection) {
      await connection.executeQuery(CompiledQuery.raw(setUp));
    },
  });
  return new Kysely({ dialect });
}

export async function openPostgres(url: string, create: boolean, handlerMs: number): Promise<Store> {
  // Separate pools, so that busy handlers can't take the connections that acknowledgements need.
  const own = connect(url, 4, 5000, FROZEN_MS);
  const handlers = connect(url, 10, 30_000, handlerMs + FROZEN_MS);
  const db = connect(url, 10, 30_000);
  const store: Store = {
    db,
    write: (work) => own.transaction().setIsolationLevel('read committed').execute(work),
    transact: (work) => handlers.transaction().execute(work),
    lock: (query, contended) =>
      contended === 'skip' ? query.forUpdate().skipLocked() : query.where(LIMIT_FROM_HERE).forUpdate(),
    async close() {
      await Promise.all([own.destroy(), handlers.destroy(), db.destroy()]);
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
