import { setTimeout as pause } from 'node:timers/promises';
import type { Connection, EntityManager, Orm, Transaction } from './database.ts';
import { isConflict } from './errors.ts';

const TRIES = 5;

/** Runs a transaction again if it lost a race with another writer. */
export async function retryingConflicts<Result>(transact: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await transact();
    } catch (error) {
      if (tries === TRIES || !isConflict(error)) throw error;
      await pause(Math.random() * 10 * tries);
    }
  }
}

/** Runs one writer's work on an open transaction. Hot paths never touch `em`, so it is made on demand. */
export async function runWork<Result>(
  orm: Orm,
  connection: Connection,
  parts: Omit<Transaction, 'em'>,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  let em: EntityManager | undefined;
  const result = await work({
    ...parts,
    get em() {
      if (!em) {
        em = orm.em.fork();
        em.setTransactionContext(connection);
      }
      return em;
    },
  });
  await em?.flush();
  return result;
}
