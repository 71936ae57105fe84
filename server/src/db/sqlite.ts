import { MikroORM } from '@mikro-orm/sqlite';

import { closeSync, openSync } from 'node:fs';
import type { Clock } from '../platform/clock.ts';
import { firstNumberAt } from '../platform/ids.ts';
import {
  LAST_NUMBER,
  type Connection,
  type Database,
  type Orm,
  type PullListener,
  type Transaction,
  type WriteOptions,
} from './database.ts';
import { isOutage, StaleReadError } from './errors.ts';
import { migrate, ormOptions } from './migrate.ts';
import { sqliteMigrations } from './migrations/index.ts';
import { SqliteSql } from './sqlite-sql.ts';
import { statement, type Sql } from './statement.ts';
import { retryingConflicts, runWork } from './transaction.ts';

/** For a new file. A commit makes two writes for each page, and larger pages than these only cost keyed events more. */
export const PAGE_SIZE = 'page_size = 8192';

const PRAGMAS = [
  PAGE_SIZE,
  'journal_mode = wal',
  'synchronous = full',
  'cache_size = -8000',
  'wal_autocheckpoint = 2000',
  'journal_size_limit = 33554432',
];

const selectLastNumber = statement({}, LAST_NUMBER).returning<{ no: number }>();

const setSavepoint = statement({}, 'savepoint writer');
const undoToSavepoint = statement({}, 'rollback to writer');
const releaseSavepoint = statement({}, 'release writer');

interface Writer extends WriteOptions {
  /** Does the work, and gives the function that hands its result over after the commit. */
  run(connection: Connection): Promise<() => void>;
  reject(error: unknown): void;
}

/** One connection, on which all writers that are waiting share a transaction. */
class SqliteDatabase implements Database {
  readonly kind = 'sqlite';
  readonly parallelWrites = 1;
  readonly orm: Orm;
  readonly clock: Clock;
  readonly sql: Sql;
  readonly #parts: Omit<Transaction, 'em'>;
  #pullListener: PullListener | undefined;
  readonly #listeners: (() => void)[] = [];
  readonly #waiting: Writer[] = [];
  #scheduled = false;
  #writing: Promise<void> | undefined;

  constructor(orm: Orm, direct: Sql, clock: Clock, lastNumber: number) {
    this.orm = orm;
    this.clock = clock;
    this.sql = {
      run: (query, values) => this.sql.each(query, [values]),
      each: async (query, sets) => {
        // The connection is shared: a read during a transaction would see what may yet roll back.
        while (this.#writing) await this.#writing;
        return direct.each(query, sets);
      },
    };
    let nextNumber = lastNumber + 1;
    this.#parts = {
      sql: direct,
      clock,
      reserveNumbers: async (count) => {
        const first = Math.max(nextNumber, firstNumberAt(clock.now()));
        nextNumber = first + count;
        return first;
      },
      // Called before the commit, so that the dispatcher's claim can join this very transaction.
      announceWork: () => this.#listeners.forEach((listener) => listener()),
      announcePullable: (webhookNo) => this.#pullListener?.([webhookNo]),
    };
  }

  get em() {
    return this.orm.em.fork();
  }

  write<Result>(work: (tx: Transaction) => Promise<Result>, options?: WriteOptions): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run = async (connection: Connection) => {
        const result = await runWork(this.orm, connection, this.#parts, work);
        return () => resolve(result);
      };
      this.#waiting.push({ run, reject, seldomThrows: options?.seldomThrows });
      this.#schedule();
    });
  }

  async onPullable(listener: PullListener): Promise<void> {
    this.#pullListener = listener;
  }

  async onWork(listener: () => void): Promise<void> {
    this.#listeners.push(listener);
  }

  async close(): Promise<void> {
    await this.write(async () => {});
    await this.orm.close();
  }

  #schedule(): void {
    if (this.#scheduled || this.#waiting.length === 0) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#writing = this.#commitGroup(this.#waiting.splice(0)).then(() => {
        this.#writing = undefined;
        this.#scheduled = false;
        this.#schedule();
      });
    });
  }

  /** A writer that throws is undone alone. It hears of that after the commit, as it may have seen its neighbours' work. */
  async #runAlone(writer: Writer, group: Writer[], connection: Connection): Promise<() => void> {
    if (writer.seldomThrows) {
      return writer.run(connection).catch((error: unknown) => {
        if (isOutage(error)) throw error;
        for (const each of group) each.seldomThrows = false;
        throw new StaleReadError('A writer without a savepoint has thrown, so all start again.');
      });
    }
    const { sql } = this.#parts;
    await sql.run(setSavepoint, {});
    try {
      const handOver = await writer.run(connection);
      await sql.run(releaseSavepoint, {});
      return handOver;
    } catch (error) {
      if (isOutage(error)) throw error;
      await sql.run(undoToSavepoint, {});
      await sql.run(releaseSavepoint, {});
      return () => writer.reject(error);
    }
  }

  async #commitGroup(group: Writer[]): Promise<void> {
    try {
      const runAll = async (connection: Connection) => {
        const done: (() => void)[] = [];
        for (const writer of group) {
          done.push(await this.#runAlone(writer, group, connection));
          group.push(...this.#waiting.splice(0));
        }
        return done;
      };
      const handOvers = await retryingConflicts(() => this.orm.em.getConnection().transactional(runAll));
      for (const handOver of handOvers) handOver();
    } catch (error) {
      for (const writer of group) writer.reject(error);
    }
  }
}

export async function openSqlite(file: string, clock: Clock): Promise<Database> {
  // SQLite gives its side files the mode of this one.
  closeSync(openSync(file, 'a', 0o600));
  const orm = await MikroORM.init({ ...ormOptions(sqliteMigrations), dbName: file });
  try {
    const native = await orm.em.getConnection().getNativeClient();
    for (const pragma of PRAGMAS) native.pragma(pragma);
    await migrate(orm, sqliteMigrations);
    // Only now, since a migration sorts whole tables.
    native.pragma('temp_store = memory');
    const sql = new SqliteSql(native);
    const [last] = await sql.run(selectLastNumber, {});
    return new SqliteDatabase(orm, sql, clock, last?.no ?? 0);
  } catch (error) {
    await orm.close();
    throw error;
  }
}
