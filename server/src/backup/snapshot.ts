import type { Row, Table } from './format.ts';

/** One moment of a database that may be in use. Reading it blocks no writer. */
export interface Snapshot extends AsyncDisposable {
  /** Empty if PageDrop has never run on this database. */
  tables: Table[];
  /** The first column of each row that a query gives. */
  values(query: string): Promise<string[]>;
  batches(table: Table): AsyncIterable<Row[]>;
}
