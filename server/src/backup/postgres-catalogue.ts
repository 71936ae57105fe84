import { quote } from './schema.ts';

export interface Column {
  name: string;
  type: string;
}

type Query = (sql: string, parameters: unknown[]) => Promise<{ rows: unknown[] }>;

/** None if there is no such table. */
export async function columnsOf(query: Query, table: string): Promise<Column[]> {
  const { rows } = await query(
    `select attname as name, format_type(atttypid, null) as type from pg_attribute
     where attrelid = to_regclass($1) and attnum > 0 and not attisdropped order by attnum`,
    [quote(table)],
  );
  return rows as Column[];
}

/** A backup or restore takes as long as it takes, whatever the server's defaults for PageDrop's role are. */
export const NO_TIME_LIMITS =
  'set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0';
