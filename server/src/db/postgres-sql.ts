import { CompiledQuery } from 'kysely';
import type { Connection } from './database.ts';
import {
  camelCase,
  PARAMETER,
  type ParameterKinds,
  type Sql,
  type Statement,
  type Values,
} from './statement.ts';

type AnyStatement = Statement<ParameterKinds, unknown>;

const TYPES: Record<ParameterKinds[string], string> = {
  int: 'bigint',
  'int?': 'bigint',
  real: 'float8',
  text: 'text',
  'text?': 'text',
  bytes: 'bytea',
  'int[]': 'bigint[]',
  'text[]': 'text[]',
};

/** Gives the statement a table of parameter sets to draw its values from. */
function overSets(sql: string, sets: string): string {
  if (sql.startsWith('insert'))
    return sql.replace(/values \(([^)]*)\)/, (_all, list) => `select ${list} from ${sets}`);
  if (sql.startsWith('update')) return sql.replace(' where ', () => ` from ${sets} where `);
  if (sql.startsWith('delete')) return sql.replace(' where ', () => ` using ${sets} where `);
  return `select found.* from ${sets} cross join lateral (${sql}) found`;
}

export function toPostgres({ sql, parameters }: AnyStatement): {
  one: string;
  many: string;
  names: string[];
} {
  const names = Object.keys(parameters);
  const casts = Object.values(parameters).map((kind, index) => `$${index + 1}::${TYPES[kind]}`);
  const sets = `unnest(${casts.map((cast) => `${cast}[]`).join()}) sets(${names.map((_, index) => `p${index}`).join()})`;
  const fill = (value: (index: number) => string) =>
    sql.replaceAll(PARAMETER, (_match, name: string) => value(names.indexOf(name)));
  return {
    names,
    one: fill((index) => casts[index] ?? ''),
    many: overSets(
      fill((index) => `sets.p${index}`),
      sets,
    ),
  };
}

const translations = new WeakMap<AnyStatement, ReturnType<typeof toPostgres>>();

function translate(statement: AnyStatement) {
  let translation = translations.get(statement);
  if (!translation) translations.set(statement, (translation = toPostgres(statement)));
  return translation;
}

/** Runs statements on the pool, or on one transaction's connection. */
export class PostgresSql implements Sql {
  readonly #kysely: Connection;

  constructor(kysely: Connection) {
    this.#kysely = kysely;
  }

  run<P extends ParameterKinds, Row>(statement: Statement<P, Row>, values: Values<P>): Promise<Row[]> {
    const { one, names } = translate(statement);
    return this.#query(
      one,
      names.map((name) => values[name]),
    );
  }

  async each<P extends ParameterKinds, Row>(
    statement: Statement<P, Row>,
    sets: readonly Values<P>[],
  ): Promise<Row[]> {
    if (sets.length === 0) return [];
    const { many, names } = translate(statement);
    return this.#query(
      many,
      names.map((name) => sets.map((values) => values[name])),
    );
  }

  async #query<Row>(text: string, parameters: unknown[]): Promise<Row[]> {
    const { rows } = await this.#kysely.executeQuery<Record<string, unknown>>(
      CompiledQuery.raw(text, parameters),
    );
    const columns = Object.keys(rows[0] ?? {}).map((column) => [column, camelCase(column)] as const);
    return rows.map((found) => {
      const row: Record<string, unknown> = {};
      for (const [column, name] of columns) row[name] = found[column];
      return row as Row;
    });
  }
}
