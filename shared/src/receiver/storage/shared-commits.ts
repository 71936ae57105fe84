import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { onlyWhile } from './only-while.ts';
import type { Db } from './schema.ts';
import type { Work } from './store.ts';

const LOCK_WAIT_MS = 5000;
const LOCK_POLL_MS = 2;
/** After this long a commit takes on no more work, so that waiting requests get their turn. */
const COMMIT_BUDGET_MS = 20;

interface Job {
  /** Returns what to call once the commit is on disk. */
  run(tx: Db): Promise<() => void>;
  reject(error: unknown): void;
}

/** Waits for the write lock without blocking the event loop, which the lock's holder may be sharing. */
export async function whenUnlocked(database: Database, statement: string): Promise<void> {
  for (let waited = 0; ; waited += LOCK_POLL_MS) {
    database.exec('pragma busy_timeout = 0');
    try {
      database.exec(statement);
      return;
    } catch (error) {
      const isBusy = (error as { code?: string }).code?.startsWith('SQLITE_BUSY');
      if (!isBusy || waited >= LOCK_WAIT_MS) throw error;
    } finally {
      database.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
    }
    await setTimeout(LOCK_POLL_MS);
  }
}

/** Lets concurrent SQLite writers share one sync to disk. Each runs in a savepoint, and so fails alone. */
export class SharedCommits {
  readonly #database: Database;
  readonly #db: Db;
  readonly #waiting = { first: [] as Job[], last: [] as Job[] };
  #draining: Promise<void> | undefined;

  constructor(database: Database, db: Db) {
    this.#database = database;
    this.#db = db;
  }

  add<Result>(work: Work<Result>, lane: 'first' | 'last'): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run = (tx: Db) => work(tx).then((result) => () => resolve(result));
      this.#waiting[lane].push({ run, reject });
      this.#draining ??= this.#drain();
    });
  }

  async drained(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    const { first, last } = this.#waiting;
    while (first.length + last.length > 0) {
      // Every request that has already arrived gets to join this commit.
      await setImmediate();
      await this.#db.connection().execute((connection) => this.#commit(connection));
    }
    this.#draining = undefined;
  }

  async #commit(connection: Db): Promise<void> {
    const database = this.#database;
    const { first, last } = this.#waiting;
    // Some errors roll the whole transaction back. A statement after that would commit by itself.
    const tx = onlyWhile(connection, () => database.inTransaction);
    const jobs: Job[] = [];
    const confirmations: (() => void)[] = [];
    const run = async (job: Job) => {
      database.exec('savepoint job');
      try {
        confirmations.push(await job.run(tx));
      } catch (error) {
        if (!database.inTransaction) throw error;
        database.exec('rollback to job');
        job.reject(error);
      }
      database.exec('release job');
    };

    try {
      await whenUnlocked(database, 'begin immediate');
      jobs.push(...first.splice(0));
      for (const job of jobs) await run(job);
      const deadline = performance.now() + COMMIT_BUDGET_MS;
      for (let job; performance.now() < deadline && (job = last.shift());) {
        jobs.push(job);
        await run(job);
      }
      database.exec('commit');
      for (const confirm of confirmations) confirm();
    } catch (error) {
      if (database.inTransaction) database.exec('rollback');
      const failed = jobs.length > 0 ? jobs : [...first.splice(0), ...last.splice(0)];
      for (const job of failed) job.reject(error);
    }
  }
}
