import type { Config } from '../platform/config.ts';

/** What a backup and a restore are both given. */
export interface Job {
  config: Config;
  file: string;
  /** Stops the work, and leaves nothing of it behind. */
  signal?: AbortSignal;
  onProgress?: (rowsDone: number, rowsInAll: number) => void;
}

export type Query = (sql: string) => Promise<unknown[]>;

/** A restore's last step, on the migrated database and before anybody else can see it. */
export type Finish = (query: Query) => Promise<void>;
