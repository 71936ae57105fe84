import { MikroORM } from '@mikro-orm/postgresql';
import { CompiledQuery } from 'kysely';
import { TypeOverrides, types, type ClientBase, type ClientConfig } from 'pg';
import { SECOND, type Clock } from '../platform/clock.ts';
import { firstNumberAt } from '../platform/ids.ts';
import type { Logger } from '../platform/logger.ts';
import type { Connection, Database } from './database.ts';
import { migrate, ormOptions } from './migrate.ts';
import { postgresMigrations } from './migrations/index.ts';
import { followDatabaseClock } from './postgres-clock.ts';
import { WorkSignal } from './postgres-signal.ts';
import { watchfulSockets } from './postgres-sockets.ts';
import { PostgresSql } from './postgres-sql.ts';
import { inTransaction } from './postgres-transaction.ts';
import { statement, type Sql } from './statement.ts';
import { retryingConflicts, runWork } from './transaction.ts';

const SESSION_SETTINGS = [
  // A frozen node must not keep its row locks from the others.
  `set idle_in_transaction_session_timeout = '5s'`,
  `select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`,
  // A queue's tables swing between empty and huge faster than statistics follow, so plans are held to the indexes.
  ...['seqscan', 'bitmapscan', 'hashjoin', 'mergejoin', 'sort', 'incremental_sort'].map(
    (plan) => `set enable_${plan} = off`,
  ),
  'set jit = off',
  'set plan_cache_mode = force_generic_plan',
  // The default method takes longer to compress a large event than everything else that happens to it.
  `select set_config(name, 'lz4', false) from pg_settings where name = 'default_toast_compression' and 'lz4' = any(enumvals)`,
].join(';');

const reserveNumbers = statement(
  { floor: 'int', count: 'int' },
  'select reserve_numbers(:floor, :count) as first',
).returning<{ first: number }>();

/** Longer than the pool keeps an idle connection, and than a frozen node can hold a lock. */
const SILENCE_MS = 15 * SECOND;

export const MIGRATION_LOCK = 7_061_676_501;

export const bigintsAsNumbers = new TypeOverrides();
bigintsAsNumbers.setTypeParser(types.builtins.INT8, Number);
bigintsAsNumbers.setTypeParser(types.builtins.NUMERIC, Number);

export const clientConfig = (url: string): ClientConfig => ({
  connectionString: url,
  application_name: 'pagedrop',
  connectionTimeoutMillis: 5 * SECOND,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10 * SECOND,
});

export async function openPostgres(url: string, log: Logger, givenClock?: Clock): Promise<Database> {
  const client = clientConfig(url);
  const sockets = watchfulSockets(SILENCE_MS);
  const orm = await MikroORM.init({
    ...ormOptions(postgresMigrations),
    clientUrl: url,
    driverOptions: {
      ...client,
      types: bigintsAsNumbers,
      stream: sockets.create,
      pipeline: true,
      // The pool's hook, not MikroORM's, which misses the connections that are taken from the pool directly.
      onConnect: (connection: ClientBase) => connection.query(SESSION_SETTINGS),
    },
    logger: (message) => log.warn(message),
  });

  try {
    await orm.connect();
    // Nodes that start together take turns; the later ones find nothing left to do.
    await orm.em
      .getKysely()
      .connection()
      .execute(async (held) => {
        await held.executeQuery(CompiledQuery.raw(`select pg_advisory_lock(${MIGRATION_LOCK})`));
        await migrate(orm, postgresMigrations);
        await held.executeQuery(CompiledQuery.raw(`select pg_advisory_unlock(${MIGRATION_LOCK})`));
      });
    sockets.arm();
    const pool = await orm.em.getConnection().getNativeClient();
    const sql = new PostgresSql(pool);
    const databaseClock = await followDatabaseClock(sql);
    const clock = givenClock ?? databaseClock;
    const signal = new WorkSignal(client, sql, log);

    return {
      kind: 'postgres',
      parallelWrites: 2,
      orm,
      clock,
      sql,
      get em() {
        return orm.em.fork();
      },
      async write(work) {
        let announced = false;
        const body = (txSql: Sql, connection: Connection) => {
          const parts = {
            sql: txSql,
            clock,
            announceWork: () => void (announced = true),
            async reserveNumbers(count: number) {
              const [reserved] = await txSql.run(reserveNumbers, {
                floor: firstNumberAt(clock.now()),
                count,
              });
              return reserved!.first;
            },
          };
          return runWork(orm, connection, parts, work);
        };
        const result = await retryingConflicts(() => inTransaction(pool, body));
        if (announced) signal.send();
        return result;
      },
      onWork: (listener) => signal.listen(listener),
      async close() {
        databaseClock.stop();
        await signal.close();
        await orm.close();
      },
    };
  } catch (error) {
    await orm.close(true);
    throw error;
  }
}
