/**
 * Statements for the hot paths, written once for both databases, in the SQL that they share plus:
 * `:name` for a parameter, `= any(:list)`, and `for update [skip locked]`, which SQLite's single writer doesn't need.
 *
 * `where a = any(array[:a]) … order by a, b` holds a query to the index on `a, b`. With a plain `a = :a`, PostgreSQL
 * would drop `a` from the order, and might then walk an index on `b` past any number of other rows. Where SQLite
 * would do that too, `indexed by name` holds it; PostgreSQL is given the statement without those words. For a column
 * that isn't the index's first, `between 0 and 0` does the same.
 */
import type { Utf8 } from '../platform/utf8.ts';
import type { Planning } from './postgres-planner.ts';

interface Kinds {
  int: number;
  'int?': number | null;
  real: number;
  text: string;
  'text?': string | null;
  utf8: Utf8;
  bytes: Buffer;
  'int[]': readonly number[];
  'text[]': readonly string[];
}

export type ParameterKinds = Record<string, keyof Kinds>;
export type Values<P extends ParameterKinds> = { readonly [Name in keyof P]: Kinds[P[Name]] };

export const PARAMETER = /:([a-zA-Z]+)/g;

/** What a statement declares about itself. */
interface Traits {
  /** In a transaction on PostgreSQL, a statement that gives no rows isn't waited for. */
  givesRows: boolean;
  planning: Planning;
  changesEach?: boolean;
}

export class Statement<P extends ParameterKinds = ParameterKinds, Row = never> {
  /** Never set: it only carries the row type. Columns arrive with camelCase names. */
  declare readonly row: Row;
  readonly parameters: P;
  readonly sql: string;
  readonly traits: Traits;

  constructor(parameters: P, sql: string, traits: Traits = { givesRows: false, planning: 'held' }) {
    // PostgreSQL refuses a parameter that the statement doesn't use.
    const used = new Set(Array.from(sql.matchAll(PARAMETER), ([, name]) => name));
    this.parameters = Object.fromEntries(Object.entries(parameters).filter(([name]) => used.has(name))) as P;
    this.sql = sql.replaceAll(/\s+/g, ' ').trim();
    this.traits = traits;
  }

  returning<R>(): Statement<P, R> {
    return new Statement(this.parameters, this.sql, { ...this.traits, givesRows: true });
  }

  /**
   * For an update, run with `each`, of rows that the transaction has read without a lock. If one has gone since, the
   * transaction is run again, although nobody waited for the statement. SQLite's single writer can't meet that.
   */
  changingEach(): Statement<P, Row> {
    return new Statement(this.parameters, this.sql, { ...this.traits, changesEach: true });
  }

  /** For a search or a report, whose best plan depends on its values, and may scan, hash or sort. */
  freelyPlanned(): Statement<P, Row> {
    return new Statement(this.parameters, this.sql, { ...this.traits, planning: 'free' });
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

const camelCase = (column: string): string =>
  column.replaceAll(/_(.)/g, (_match, letter: string) => letter.toUpperCase());

export const snakeCase = (name: string): string =>
  name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/**
 * Rows are made and read by code that is written out for each statement, because V8 is several times slower with
 * properties whose names vary. The names are the statement's own, never a user's.
 */
const compile = (parameter: string, expression: string): unknown =>
  // oxlint-disable-next-line no-implied-eval
  new Function(parameter, `return ${expression}`);

export const rowMaker = (columns: string[]) =>
  compile(
    'cells',
    `{${columns.map((name, index) => `${JSON.stringify(camelCase(name))}: cells[${index}]`).join()}}`,
  ) as (cells: unknown[]) => unknown;

/** Gives the values of these names, in their order. */
export const valueReader = (names: string[]) =>
  compile('values', `[${names.map((name) => `values[${JSON.stringify(name)}]`).join()}]`) as (
    values: object,
  ) => unknown[];
