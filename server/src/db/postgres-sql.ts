import type { QueryArrayConfig, QueryArrayResult } from 'pg';
import { numberArray, textArray } from './postgres-arrays.ts';
import {
  PARAMETER,
  rowMaker,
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
  utf8: 'text',
  bytes: 'bytea',
  'int[]': 'bigint[]',
  'text[]': 'text[]',
};

/** Cuts a statement at a token of its own, passing over those in parentheses and in quotes. */
function cutAt(sql: string, keyword: string): [before: string, after: string] {
  let depth = 0;
  for (const { 0: token, index } of sql.matchAll(/'[^']*'|[()]|\w+/g)) {
    if (token === keyword && depth === 0) return [sql.slice(0, index), sql.slice(index + keyword.length)];
    if (token === '(') depth++;
    if (token === ')') depth--;
  }
  throw new Error(`To be run for many sets, this statement needs "${keyword}": ${sql}`);
}

/** Gives the statement a table of parameter sets to draw its values from. */
function overSets(sql: string, sets: string): string {
  const [verb] = sql.split(' ', 1);
  if (verb === 'insert') {
    const [target, rest] = cutAt(sql, 'values');
    const [list, clauses] = cutAt(rest.trimStart().slice(1), ')');
    return `${target}select ${list} from ${sets}${clauses}`;
  }
  if (verb === 'update' || verb === 'delete') {
    return cutAt(sql, 'where').join(`${verb === 'update' ? 'from' : 'using'} ${sets} where`);
  }
  return `select found.* from ${sets} cross join lateral (${sql}) found`;
}

/** `one` takes a value for each parameter, and `many` an array of them. */
type Form = 'one' | 'many';

export function toPostgres({ sql, parameters, traits }: AnyStatement, form: Form): string {
  const names = Object.keys(parameters);
  const casts = Object.values(parameters).map((kind, index) => `$${index + 1}::${TYPES[kind]}`);
  const columns = names.map((_, index) => `p${index}`);
  const values = form === 'one' ? casts : columns.map((column) => `sets.${column}`);
  const filled = sql
    .replace(/ indexed by \w+/, '')
    .replaceAll(PARAMETER, (_match, name: string) => values[names.indexOf(name)]!);
  const arrays = casts.map((cast) => `${cast}[]`);
  const text = form === 'one' ? filled : overSets(filled, `unnest(${arrays.join()}) sets(${columns.join()})`);
  if (!traits.changesEach) return text;
  const expected = form === 'one' ? 1 : `cardinality(${arrays[0]})`;
  return `with changed as (${text} returning 1) select lost_race() from changed having count(*) < ${expected}`;
}

interface Translation {
  text: string;
  /** Only a statement with a name stays prepared. */
  name: string | undefined;
  kinds: [name: string, kind: ParameterKinds[string]][];
}

const translations = {
  one: new Map<AnyStatement, Translation>(),
  many: new Map<AnyStatement, Translation>(),
};

function translate(statement: AnyStatement, form: Form): Translation {
  const known = translations[form];
  let translation = known.get(statement);
  if (!translation) {
    const name = statement.traits.planning === 'held' ? `pagedrop_${form}_${known.size}` : undefined;
    translation = { text: toPostgres(statement, form), name, kinds: Object.entries(statement.parameters) };
    known.set(statement, translation);
  }
  return translation;
}

const rowMakers = new Map<AnyStatement, ReturnType<typeof rowMaker>>();

function encode(kind: ParameterKinds[string], value: unknown): unknown {
  if (!Array.isArray(value) || kind === 'bytes') return value;
  return TYPES[kind].startsWith('text') ? textArray(value as string[]) : numberArray(value as number[]);
}

interface Channel {
  query(query: QueryArrayConfig): Promise<QueryArrayResult>;
  /** Offered by a transaction, which needn't wait for a statement that gives no rows. */
  send?(query: QueryArrayConfig): void;
}

/** Runs statements on the pool or in a transaction. */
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
    if (sets.length <= 1) return sets[0] ? this.run(statement, sets[0]) : [];
    return this.#query(statement, 'many', (name) => sets.map((values) => values[name]));
  }

  async #query<Row>(statement: AnyStatement, form: Form, valueOf: (name: string) => unknown): Promise<Row[]> {
    const { text, name, kinds } = translate(statement, form);
    const { givesRows, planning } = statement.traits;
    const values = kinds.map(([parameter, kind]) => encode(kind, valueOf(parameter)));
    const query = { name, text, values, planning, rowMode: 'array' } as const;
    if (!givesRows && this.#channel.send) {
      this.#channel.send(query);
      return [];
    }
    const { rows, fields } = await this.#channel.query(query);
    let toRow = rowMakers.get(statement);
    if (!toRow) rowMakers.set(statement, (toRow = rowMaker(fields.map((field) => field.name))));
    return rows.map(toRow) as Row[];
  }
}
