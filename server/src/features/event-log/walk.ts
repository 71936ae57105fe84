// Walks the event log along its indexes, a slice at a time, so that no statement reads more than a bounded number of rows.
import { builtInEvents } from '@pagedrop/shared/events';
import { PARAMETER, statement, type Sql, type Statement } from '../../db/statement.ts';
import type { Span } from '../../queue/scan.ts';

export interface Selection {
  workspaceNo: number;
  /** Null for every tenant, and the workspace's own. */
  tenantNo: number | null;
  type?: string;
  key?: string;
  /** Leaves out the built-in events about the workspace's own shares and webhooks. */
  hidesOwnBuiltIn?: boolean;
}

/** A further condition. Its parameters are all text. */
export interface Prefilter {
  condition: string;
  values: Record<string, string>;
}

export interface Reading {
  end: 'oldest' | 'newest';
  /** How many events to look at. */
  size: number;
  /** How many to give. */
  limit: number;
  columns: string;
  prefilter?: Prefilter;
}

const NUMBERS = new Set(['workspaceNo', 'tenantNo', 'from', 'to', 'since', 'until', 'size', 'limit']);
const statements = new Map<string, Statement>();

function run<Row>(sql: Sql, text: string, values: object): Promise<Row[]> {
  if (!statements.has(text)) {
    const names = Array.from(text.matchAll(PARAMETER), ([, name]) => name!);
    const kinds = names.map((name) => [name, NUMBERS.has(name) ? 'int' : 'text'] as const);
    statements.set(text, statement(Object.fromEntries(kinds), text).returning());
  }
  return sql.run(statements.get(text)!, values as Record<string, string | number>);
}

const TEXT_COLUMNS = { key: 'order_key', type: 'type' } as const;

const givenTexts = (selection: Selection) =>
  Object.entries(TEXT_COLUMNS).filter(([name]) => selection[name as keyof Selection] !== undefined);

const INDEX_NAMES: Record<string, string> = {
  order_key: 'event_key',
  type: 'event_name',
  tenant_no: 'event_tenant',
  workspace_no: 'event_workspace',
};

/** The indexes that hold all of a selection: their first column, and the condition that picks its part of them. */
function indexesFor(selection: Selection): [first: string, condition: string][] {
  const { workspaceNo, tenantNo } = selection;
  const indexes = givenTexts(selection).map(([name, column]): [string, string] => [
    column,
    `${column} = any(array[:${name}]) and workspace_no = :workspaceNo`,
  ]);
  if (tenantNo !== null && tenantNo !== workspaceNo)
    indexes.push(['tenant_no', 'tenant_no = any(array[:tenantNo]) and tenant_no <> workspace_no']);
  return indexes.length > 0 ? indexes : [['workspace_no', 'workspace_no = any(array[:workspaceNo])']];
}

const OF_LIVE_TENANT =
  '(tenant_no = workspace_no or (select not deleted from tenant where tenant.no = tenant_no))';
const NOT_OWN_BUILT_IN = `(tenant_no <> workspace_no or type not in ('${Object.keys(builtInEvents).join("','")}'))`;

/** All that a selection asks, written so that no planner takes it for a way into an index. */
const conditionsOf = (selection: Selection): string[] => [
  'created_at >= :since and created_at <= :until',
  ...givenTexts(selection).map(([name, column]) => `${column} || '' = :${name}`),
  selection.tenantNo === null ? OF_LIVE_TENANT : 'tenant_no + 0 = :tenantNo',
  ...(selection.hidesOwnBuiltIn ? [NOT_OWN_BUILT_IN] : []),
];

export const isEmpty = ({ from, to }: Span): boolean => from >= to;

/** Reads from one end of a span, and gives what is left of the span. */
export async function readSlice<Row extends { no: number }>(
  sql: Sql,
  selection: Selection,
  span: Span,
  { end, size, limit, columns, prefilter }: Reading,
): Promise<{ rows: Row[]; rest: Span }> {
  const direction = end === 'newest' ? 'desc' : 'asc';
  const along = ([first, condition]: [string, string], more: string[] = []) =>
    `from event indexed by ${INDEX_NAMES[first]} where ${[condition, 'no >= :from and no < :to', ...more].join(' and ')}
     order by ${first} ${direction}, no ${direction}`;
  const split = (last: number): [read: Span, rest: Span] =>
    end === 'newest'
      ? [
          { ...span, from: last },
          { ...span, to: last },
        ]
      : [
          { ...span, to: last + 1 },
          { ...span, from: last + 1 },
        ];

  // Of several indexes, the one that gets furthest in so many entries is the narrowest here.
  const reaches = [];
  for (const index of indexesFor(selection)) {
    const values = { ...selection, ...span, size: size - 1 };
    const [last] = await run<Row>(sql, `select no ${along(index)} limit 1 offset :size`, values);
    const [read, rest] = last ? split(last.no) : [span, { ...span, from: span.to }];
    reaches.push({ index, read, rest });
  }
  const { index, read, rest } = reaches.toSorted(
    (a, b) => a.rest.to - a.rest.from - (b.rest.to - b.rest.from),
  )[0]!;

  const conditions = [...(prefilter ? [prefilter.condition] : []), ...conditionsOf(selection)];
  const values = { ...selection, ...read, ...prefilter?.values, limit };
  const rows = await run<Row>(sql, `select ${columns} ${along(index, conditions)} limit :limit`, values);
  return { rows, rest: limit > 0 && rows.length === limit ? split(rows.at(-1)!.no)[1] : rest };
}
