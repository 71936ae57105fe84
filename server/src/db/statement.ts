/**
 * Statements for the hot paths, written once for both databases, in the SQL that they share plus:
 * `:name` for a parameter, `= any(:list)`, and `for update [skip locked]`, which SQLite's single writer doesn't need.
 * `where a = :a … order by a, …` holds a query to the index that starts with `a`.
 */

interface Kinds {
  int: number;
  'int?': number | null;
  real: number;
  text: string;
  'text?': string | null;
  bytes: Buffer;
  'int[]': readonly number[];
  'text[]': readonly string[];
}

export type ParameterKinds = Record<string, keyof Kinds>;
export type Values<P extends ParameterKinds> = { readonly [Name in keyof P]: Kinds[P[Name]] };

export class Statement<P extends ParameterKinds = ParameterKinds, Row = never> {
  /** Never set: it only carries the row type. Columns arrive with camelCase names. */
  declare readonly row: Row;
  readonly parameters: P;
  readonly sql: string;

  constructor(parameters: P, sql: string) {
    this.parameters = parameters;
    this.sql = sql.replaceAll(/\s+/g, ' ').trim();
  }

  returning<R>(): Statement<P, R> {
    return new Statement(this.parameters, this.sql);
  }
}

export const statement = <const P extends ParameterKinds>(parameters: P, sql: string): Statement<P> =>
  new Statement(parameters, sql);

export interface Sql {
  run<P extends ParameterKinds, Row>(statement: Statement<P, Row>, values: Values<P>): Promise<Row[]>;
  /**
   * Runs a statement once for each set of values: a loop on SQLite, a single round trip on PostgreSQL.
   * No two sets may write the same row, and list parameters aren't supported.
   */
  each<P extends ParameterKinds, Row>(
    statement: Statement<P, Row>,
    sets: readonly Values<P>[],
  ): Promise<Row[]>;
}

export const PARAMETER = /:([a-zA-Z]+)/g;

export const camelCase = (column: string): string =>
  column.replaceAll(/_(.)/g, (_match, letter: string) => letter.toUpperCase());

export const snakeCase = (name: string): string =>
  name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function toRow<Row>(columns: string[], cells: unknown[]): Row {
  const row: Record<string, unknown> = {};
  for (let index = 0; index < columns.length; index++) row[columns[index]!] = cells[index];
  return row as Row;
}
