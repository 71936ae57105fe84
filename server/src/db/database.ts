import type { SqlEntityManager, SqlMikroORM } from '@mikro-orm/sql';
import type { Kysely } from 'kysely';
import type { Clock } from '../platform/clock.ts';
import type { Sql } from './statement.ts';

export type EntityManager = SqlEntityManager;

export type Orm = Pick<SqlMikroORM, 'em' | 'migrator' | 'schema' | 'close'>;

/** What an entity manager needs of a transaction. */
export type Connection = Pick<Kysely<unknown>, 'executeQuery'>;

/** What reads need. Both the database and a transaction offer it. */
export interface Reader {
  readonly em: EntityManager;
  readonly sql: Sql;
}

/** The tables whose rows take reserved numbers, as one expression for the highest in use. */
export const LAST_NUMBER = `select coalesce(max(no), 1) as no from (${[
  'event',
  'pending_delivery',
  'delivery',
  'failure_event',
  'webhook',
  'tenant',
]
  .map((table) => `select max(no) as no from ${table}`)
  .join(' union all ')}) highest`;

export interface Transaction extends Reader {
  /** Flushed for you before the commit. */
  readonly em: EntityManager;
  readonly clock: Clock;
  /** Reserves `count` consecutive row numbers, higher than any before on any node, and gives the first. */
  reserveNumbers(count: number): Promise<number>;
  /** Wakes the dispatchers of every node for what this transaction has made due. */
  announceWork(): void;
  /** Wakes the pulls that wait on this webhook, on every node. */
  announcePullable(webhookNo: number): void;
}

/** Null stands for every webhook, as when signals may have been missed. */
export type PullListener = (webhookNos: number[] | null) => void;

export interface WriteOptions {
  /** For work that refuses nobody, and throws only on a fault. SQLite then spares it the copying that a savepoint takes. */
  seldomThrows?: boolean;
}

export interface Database extends Reader {
  readonly kind: 'sqlite' | 'postgres';
  /** How many batches of one kind are worth having under way at once. */
  readonly parallelWrites: number;
  readonly orm: Orm;
  /** The time that all nodes agree on. */
  readonly clock: Clock;
  /** A fresh entity manager on each access, for reads only. */
  readonly em: EntityManager;
  /**
   * Runs `work` in a transaction, and resolves once that is on disk. `work` may be run again after a rollback, so it
   * changes nothing outside the database, and it awaits nothing but its own `tx`: SQLite has one connection.
   */
  write<Result>(work: (tx: Transaction) => Promise<Result>, options?: WriteOptions): Promise<Result>;
  onWork(listener: () => void): Promise<void>;
  onPullable(listener: PullListener): Promise<void>;
  close(): Promise<void>;
}
