import BetterSqlite from 'better-sqlite3';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../platform/startup-error.ts';

/**
 * Keeps a second server off a SQLite data directory, and gives the function that lets go.
 * The lock is SQLite's own, on an empty file, so the system frees it however the process ends.
 */
export function lockDataDirectory(directory: string): () => void {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const file = join(directory, 'serve.lock');
  closeSync(openSync(file, 'a', 0o600));
  const lock = new BetterSqlite(file, { timeout: 1000 });
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    if (!(error instanceof BetterSqlite.SqliteError) || error.code !== 'SQLITE_BUSY') throw error;
    throw new StartupError(
      `Another PageDrop is already using ${directory}. Stop it first, or set DATABASE_URL to run several nodes on PostgreSQL.`,
    );
  }
  return () => void lock.close();
}
