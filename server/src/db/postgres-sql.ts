import type { QueryArrayConfig, QueryArrayResult } from 'pg';
import { numberArray, textArray } from './postgres-arrays.ts';
import {
  camelCase,
  PARAMETER,
  toRow,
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

/**
 * The planner ignores an order by a column that is fixed, and may then walk the primary key past any number of other
 * rows. As a list of one, the column stays in the order, which only the index that starts with it can give.
 */
const holdToIndex = (sql: string) =>
  sql.replace(/\b(\w+) = (:\w+)(?=.* order by \1\b)/, '$1 = any(array[$2])');

export function toPostgres({ sql, parameters }: AnyStatement): {
  one: string;
  many: string;
  names: string[];
} {
  const names = Object.keys(parameters);
  const casts = Object.values(parameters).map((kind, index) => `$${index + 1}::${TYPES[kind]}`);
  const sets = `unnest(${casts.map((cast) => `${cast}[]`).join()}) sets(${names.map((_, index) => `p${index}`).join()})`;
  const fill = (value: (index: number) => string) =>
    holdToIndex(sql).replaceAll(PARAMETER, (_match, name: string) => value(names.indexOf(name)));
  return {
    names,
    one: fill((index) => casts[index] ?? ''),
    many: overSets(
      fill((index) => `sets.p${index}`),
      sets,
    ),
  };
}

type Translation = ReturnType<typeof toPostgres> & { name: string; givesRows: boolean };

const translations = new Map<AnyStatement, Translation>();

function translate(statement: AnyStatement): Translation {
  let translation = translations.get(statement);
  if (!translation) {
    const givesRows = /^select | returning /.test(statement.sql);
    translation = { ...toPostgres(statement), name: `pagedrop_${translations.size}`, givesRows };
    translations.set(statement, translation);
  }
  return translation;
}

function encode(kind: ParameterKinds[string], value: unknown): unknown {
  if (!Array.isArray(value) || kind === 'bytes') return value;
  return kind.startsWith('text') ? textArray(value as string[]) : numberArray(value as number[]);
}

interface Channel {
  query(query: QueryArrayConfig): Promise<QueryArrayResult>;
  /** Offered by a transaction, which needn't wait for a statement that gives no rows. */
  send?(query: QueryArrayConfig): void;
}

/** Runs statements on the pool or in a transaction, each prepared once for a connection. */
export class PostgresSql implements Sql {
  readonly #channel: Channel;

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  run<P extends ParameterKinds, Row>(statement: Statement<P, Row>, values: Values<P>): Promise<Row[]> {
    return this.#query(statement, 'one', (name) => values[name]);
  }

  async each<P extends ParameterKinds, Row>(
    statement: Statement<P, Row>,
    sets: readonly Values<P>[],
  ): Promise<Row[]> {
    if (sets.length === 0) return [];
    return this.#query(statement, 'many', (name) => sets.map((values) => values[name]));
  }

  async #query<Row>(
    statement: AnyStatement,
    form: 'one' | 'many',
    valueOf: (name: string) => unknown,
  ): Promise<Row[]> {
    const { [form]: text, name, names, givesRows } = translate(statement);
    const values = names.map((parameter) => encode(statement.parameters[parameter]!, valueOf(parameter)));
    const query = { name: `${name}_${form}`, text, values, rowMode: 'array' } as const;
    if (!givesRows && this.#channel.send) {
      this.#channel.send(query);
      return [];
    }
    const { rows, fields } = await this.#channel.query(query);
    const columns = fields.map((field) => camelCase(field.name));
    return rows.map((cells) => toRow<Row>(columns, cells));
  }
}
