import type { Store } from './store.ts';

/** Opens a SQLite file or a PostgreSQL URL, and loads only the driver that it needs. */
export async function openStore(
  database: string | undefined,
  { create, handlerMs = 0 }: { create: boolean; handlerMs?: number },
): Promise<Store> {
  const location = database?.trim();
  if (location && /^postgres(ql)?:\/\//i.test(location)) {
    return (await import('./postgres.ts')).openPostgres(location, create, handlerMs);
  }
  if (!location || /^[a-z][a-z\d+]+:/i.test(location)) {
    throw new TypeError('The database must be the path of a SQLite file, or a postgres:// URL.');
  }
  return (await import('./sqlite.ts')).openSqlite(location, create);
}
