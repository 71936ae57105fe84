import type { Pool, PoolClient, QueryConfig, QueryResult } from 'pg';
import type { Connection } from './database.ts';
import { PostgresSql } from './postgres-sql.ts';
import type { Sql } from './statement.ts';

/**
 * A transaction whose statements are pipelined: those that give no rows are sent without waiting for an answer. If one
 * fails, PostgreSQL refuses all that follow it, and the next thing that is awaited throws its error.
 */
class Pipeline {
  readonly #client: PoolClient;
  failure: Error | undefined;

  constructor(client: PoolClient) {
    this.#client = client;
  }

  async query<Result extends QueryResult>(query: QueryConfig): Promise<Result> {
    let result: Result | undefined;
    try {
      result = (await this.#client.query(query)) as Result;
    } catch (error) {
      this.failure ??= error as Error;
    }
    if (this.failure) throw this.failure;
    return result!;
  }

  send(query: QueryConfig): void {
    // It leaves in one packet with whatever follows it at once, which wakes the server only once.
    const { stream } = this.#client.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    this.#client.query(query, (error) => void (this.failure ??= error ?? undefined));
  }
}

export async function inTransaction<Result>(
  pool: Pool,
  body: (sql: Sql, connection: Connection) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  const pipeline = new Pipeline(client);
  const forEntities = {
    async executeQuery({ sql: text }: { sql: string }) {
      const { rows, rowCount, command } = await pipeline.query({ text });
      return { rows, numAffectedRows: command === 'SELECT' ? undefined : BigInt(rowCount ?? 0) };
    },
  };
  try {
    pipeline.send({ text: 'begin' });
    const result = await body(new PostgresSql(pipeline), forEntities as Connection);
    await pipeline.query({ text: 'commit' });
    return result;
  } catch (error) {
    if (!pipeline.failure) await pipeline.query({ text: 'rollback' }).catch(() => {});
    throw error;
  } finally {
    // Closing is the one sure way to end whatever a failed pipeline still has under way.
    client.release(pipeline.failure);
  }
}
