import type { Config } from '../platform/config.ts';

/** What a backup and a restore are both given. */
export interface Job {
  config: Config;
  file: string;
  /** Stops the work, and leaves nothing of it behind. */
  signal?: AbortSignal;
  onProgress?: (rowsDone: number, rowsInAll: number) => void;
}
