import { PostgresInitial } from './postgres-initial.ts';
import { SqliteInitial } from './sqlite-initial.ts';

// A change of schema has the same name on both databases, so that a backup names its format for either.
export const sqliteMigrations = [{ name: '0001-initial', class: SqliteInitial }];
export const postgresMigrations = [{ name: '0001-initial', class: PostgresInitial }];
