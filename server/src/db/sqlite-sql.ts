import type BetterSqlite from 'better-sqlite3';
import {
  PARAMETER,
  rowMaker,
  valueReader,
  type ParameterKinds,
  type Sql,
  type Statement,
  type Values,
} from './statement.ts';

type Runner = (sets: readonly object[]) => unknown[];

/** A statement's overhead is about that of a row, so plain inserts take this many rows at a time. */
const ROWS_AT_ONCE = 16;
const PLAIN_INSERT = /^insert (into \w+ \([^()]*\) values )(\((?:[^()]|\([^()]*\))*\))$/;

export function toSqlite({ sql, parameters }: Statement<ParameterKinds, unknown>): {
  text: string;
  names: string[];
} {
  const names: string[] = [];
  const text = sql
    .replace(/ for update( skip locked)?/, '')
    .replaceAll(/= any\(array\[(:\w+)\]\)/g, '= $1')
    .replaceAll(/between (\w+) and \1\b/g, '= $1')
    .replaceAll(/= any\((:\w+)\)/g, 'in (select value from json_each($1))')
    // SQLite compiles a statement again on every run if the planner could look at a bare parameter's value.
    .replace(/ where .*/, (conditions) => conditions.replaceAll(PARAMETER, 'coalesce($&, null)'))
    .replaceAll(PARAMETER, (_match, name: string) => {
      names.push(name);
      return parameters[name] === 'utf8' ? 'cast(? as text)' : '?';
    });
  return { text, names };
}

function prepare(native: BetterSqlite.Database, statement: Statement<ParameterKinds, unknown>): Runner {
  const { text, names } = toSqlite(statement);
  const prepared = native.prepare<unknown[], unknown[]>(text);
  const read = valueReader(names);
  const hasLists = Object.values(statement.parameters).some((kind) => kind.endsWith('[]'));
  const bind = hasLists
    ? (values: object) => read(values).map((value) => (Array.isArray(value) ? JSON.stringify(value) : value))
    : read;
  // PostgreSQL goes by the declaration, and would silently give no rows.
  if (prepared.reader && !statement.traits.givesRows)
    throw new Error(`Declare .returning() on: ${statement.sql}`);
  if (prepared.reader) {
    const toRow = rowMaker(prepared.columns().map(({ name }) => name));
    prepared.raw();
    return (sets) => {
      const rows = [];
      for (const values of sets) for (const cells of prepared.all(...bind(values))) rows.push(toRow(cells));
      return rows;
    };
  }

  const [, head, row] = PLAIN_INSERT.exec(text) ?? [];
  // The transaction undoes a failure, so the statement needs no journal of its own.
  const many = head ? native.prepare(`insert or fail ${head}${Array(ROWS_AT_ONCE).fill(row).join()}`) : null;
  return (sets) => {
    const inGroups = many ? sets.length - (sets.length % ROWS_AT_ONCE) : 0;
    for (let at = 0; at < inGroups; at += ROWS_AT_ONCE) {
      // The driver reads arguments more quickly than it reads arrays.
      const values: unknown[] = [];
      for (let set = at; set < at + ROWS_AT_ONCE; set++) values.push(...bind(sets[set]!));
      many!.run(...values);
    }
    for (let at = inGroups; at < sets.length; at++) prepared.run(...bind(sets[at]!));
    return [];
  };
}

/** Runs statements on the native connection, each prepared once. */
export class SqliteSql implements Sql {
  readonly #native: BetterSqlite.Database;
  readonly #runners = new Map<Statement<ParameterKinds, unknown>, Runner>();

  constructor(native: BetterSqlite.Database) {
    this.#native = native;
  }

  run<P extends ParameterKinds, Row>(statement: Statement<P, Row>, values: Values<P>): Promise<Row[]> {
    return this.each(statement, [values]);
  }

  async each<P extends ParameterKinds, Row>(
    statement: Statement<P, Row>,
    sets: readonly Values<P>[],
  ): Promise<Row[]> {
    if (sets.length === 0) return [];
    let runner = this.#runners.get(statement);
    if (!runner) this.#runners.set(statement, (runner = prepare(this.#native, statement)));
    return runner(sets) as Row[];
  }
}
