import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { systemClock, type Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import type { Logger } from '../platform/logger.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Database } from './database.ts';
import { isOutage } from './errors.ts';

export const sqliteFile = (config: Config): string => join(config.dataDirectory, 'pagedrop.sqlite');

/** Opens the configured database, and brings its schema up to date. Only the driver in use is loaded. */
export async function openDatabase(config: Config, log: Logger, clock?: Clock): Promise<Database> {
  if (!config.databaseUrl) {
    const { openSqlite } = await import('./sqlite.ts');
    mkdirSync(config.dataDirectory, { recursive: true, mode: 0o700 });
    return openSqlite(sqliteFile(config), clock ?? systemClock);
  }
  const { openPostgres } = await import('./postgres.ts');
  return openPostgres(config.databaseUrl, log, clock).catch((error: Error & { code?: string }) => {
    const refused = /^(?:28|3D)/.test(error.code ?? '');
    if (!refused && !isOutage(error)) throw error;
    throw new StartupError(`Can't use the database in DATABASE_URL: ${error.message || error.code}`);
  });
}
