// Finds events, newest first, within a bounded time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Source } from '../../db/entities/sources.ts';
import { statement, type Sql } from '../../db/statement.ts';
import { deliveryIds, eventIds, sourceIds } from '../../platform/ids.ts';
import { readDeliveries } from '../../queue/deliveries.ts';
import type { Span } from '../../queue/scan.ts';
import type { Services } from '../../rpc/context.ts';
import { text } from '../../rpc/fields.ts';
import type { SearchResult } from '../../workers/search.worker.ts';
import { searchThread } from './search-thread.ts';
import { isEmpty, readSlice, type Selection } from './walk.ts';
import { badCursor } from '../../rpc/paging.ts';

export const SEARCH_MS = 900;
const INDEX_SLICE = 1000;
const TEXT_SLICE = { least: 100, first: 1000, most: 10_000, aimMs: 25 };
const MAX_SOURCES = 100;
/** The index of idempotency keys isn't in the log's order. A key that is used more often than this is found as text. */
const MAX_KEY_USES = 20;

export const searchText = text(300).describe(
  'An id, a key, an idempotency key, or any text in the data, in any letter case.',
);

/**
 * How far a search has got: it has given every match from these numbers upwards. Matches that an index holds are found
 * at once however old they are, so they get ahead of those that must be read for.
 */
export interface Position {
  indexed: number;
  read: number;
}

export const formatCursor = (...nos: number[]): string => nos.map((no) => no.toString(36)).join('.');

export function parseCursor(cursor: string, length: number): number[] {
  const nos = cursor.split('.').map((part) => (/^[0-9a-z]+$/.test(part) ? parseInt(part, 36) : NaN));
  if (nos.length === length && nos.every(Number.isSafeInteger)) return nos;
  throw badCursor();
}

export interface Search {
  selection: Selection;
  span: Span;
  q?: string;
  position?: Position;
  limit: number;
  /** By `performance.now()`. Without it, the search takes up to `SEARCH_MS`. */
  deadline?: number;
}

type Hit = SearchResult['hits'][number];

/** Some matches, and the number below which there may be more; 0 if there are none. */
interface Found {
  hits: Hit[];
  below: number;
}

const NOTHING: Found = { hits: [], below: 0 };
const under = (span: Span, to = span.to): Span => ({ ...span, to: Math.min(span.to, to) });

async function walk(
  sql: Sql,
  selection: Selection,
  span: Span,
  limit: number,
  deadline: number,
): Promise<Found> {
  const hits: Hit[] = [];
  // The first slice is nearly always the whole answer, so it is no larger than that.
  for (let size = limit; !isEmpty(span); size = INDEX_SLICE) {
    const reading = { end: 'newest', columns: 'no', size, limit: limit - hits.length } as const;
    const { rows, rest } = await readSlice(sql, selection, span, reading);
    hits.push(...rows);
    span = rest;
    if (hits.length === limit || isEmpty(span) || (size === INDEX_SLICE && performance.now() > deadline))
      break;
    await nextTurn();
  }
  return { hits, below: isEmpty(span) ? 0 : span.to };
}

const selectById = statement(
  { no: 'int', id: 'text' },
  'select no from event where no = :no and id = :id',
).returning<{ no: number }>();

export const numberOfEvent = async (sql: Sql, id: string): Promise<number | undefined> =>
  (await sql.run(selectById, { no: eventIds.parse(id), id }))[0]?.no;

/** The number of the event that has this id, or whose delivery has. */
async function numberNamed(sql: Sql, q: string): Promise<number | undefined> {
  const id = q.toLowerCase();
  if (deliveryIds.parse(id)) return (await readDeliveries(sql, [deliveryIds.parse(id)]))[0]?.eventNo;
  return eventIds.parse(id) ? numberOfEvent(sql, id) : undefined;
}

const selectByIdempotencyKey = statement(
  { key: 'text', workspaceNo: 'int', firstTenant: 'int', lastTenant: 'int' },
  `select no, idempotency_key as key from event indexed by event_idempotency
   where idempotency_key = any(array[:key]) and tenant_no >= :firstTenant and tenant_no <= :lastTenant
     and workspace_no + 0 = :workspaceNo
   order by idempotency_key, tenant_no limit ${MAX_KEY_USES + 1}`,
).returning<{ no: number; key: string }>();

/** The events that have this idempotency key, by the form in which it is stored: a source puts its own id before it. */
async function usesOfKey({ db }: Services, { workspaceNo, tenantNo }: Selection, q: string) {
  const which = { workspaceNo, ...(tenantNo !== null && { tenantNo }) };
  const sources = await db.em.find(Source, which, { fields: ['no'], limit: MAX_SOURCES });
  const tenants = { firstTenant: tenantNo ?? 0, lastTenant: tenantNo ?? Number.MAX_SAFE_INTEGER };
  const keys = [q, ...sources.map(({ no }) => `${sourceIds.format(no)}:${q}`)];
  const rows = await db.sql.each(
    selectByIdempotencyKey,
    keys.map((key) => ({ key, workspaceNo, ...tenants })),
  );
  return new Map([...Map.groupBy(rows, ({ key }) => key)].filter(([, uses]) => uses.length <= MAX_KEY_USES));
}

function readForText(
  services: Services,
  { selection, span, limit, deadline }: Search,
  job: { text: string; idempotencyKeys: string[] },
): Promise<Found> {
  if (isEmpty(span)) return Promise.resolve(NOTHING);
  return searchThread(services)(selection.tenantNo ?? selection.workspaceNo, async (read) => {
    deadline ??= performance.now() + SEARCH_MS;
    const hits: Hit[] = [];
    let size = TEXT_SLICE.first;
    do {
      const started = performance.now();
      const result = await read({ ...job, selection, span, size, limit: limit - hits.length });
      hits.push(...result.hits);
      span = result.rest;
      const fitting = Math.round((size * TEXT_SLICE.aimMs) / (performance.now() - started));
      size = Math.max(TEXT_SLICE.least, Math.min(TEXT_SLICE.most, 4 * size, fitting));
    } while (hits.length < limit && !isEmpty(span) && performance.now() < deadline);
    return { hits, below: isEmpty(span) ? 0 : span.to };
  });
}

function combine(parts: Found[]): Found {
  const below = Math.max(0, ...parts.map((part) => part.below));
  return { hits: parts.flatMap(({ hits }) => hits).filter(({ no }) => no >= below), below };
}

async function findBoth(services: Services, search: Search): Promise<[indexed: Found, read: Found]> {
  const { sql } = services.db;
  const { selection, q, position } = search;
  const limit = search.limit + 1;
  const deadline = search.deadline ?? performance.now() + SEARCH_MS;
  const span = under(search.span, position?.indexed);
  if (!q) return [await walk(sql, selection, span, limit, deadline), NOTHING];

  const [named, uses] = await Promise.all([numberNamed(sql, q), usesOfKey(services, selection, q)]);
  const nos = [...(named ? [named] : []), ...[...uses.values()].flat().map(({ no }) => no)];
  const lookUps = nos.map((no): [Selection, Span] => [
    selection,
    under({ ...span, from: Math.max(span.from, no) }, no + 1),
  ]);
  if ((selection.key ?? q) === q) lookUps.push([{ ...selection, key: q }, span]);
  const parts = [];
  for (const lookUp of lookUps) parts.push(await walk(sql, ...lookUp, limit, deadline));
  const indexed = combine(parts);

  // Nothing older than an event can mention it.
  const unread = under(
    { ...search.span, from: Math.max(search.span.from, (named ?? 0) + 1) },
    position?.read,
  );
  // If an index has found something, only one slice is read before answering.
  const until = indexed.hits.length > 0 ? 0 : search.deadline;
  const reading = { ...search, span: unread, limit, deadline: until };
  return [indexed, await readForText(services, reading, { text: q, idempotencyKeys: [...uses.keys()] })];
}

export interface Page {
  hits: Hit[];
  /** Null at the end. */
  next: Position | null;
  /** The position from which the search gives only this page's matches below a number, and all later ones. */
  resumeBelow(no: number): Position;
}

export async function findEvents(services: Services, search: Search): Promise<Page> {
  const { limit, position, span } = search;
  const [indexed, read] = await findBoth(services, search);
  const byNumber = new Map([...indexed.hits, ...read.hits].map((hit) => [hit.no, hit]));
  const hits = [...byNumber.values()].toSorted((a, b) => b.no - a.no);
  const resume = (found: Found, before: number, no: number) =>
    found.hits.some((hit) => hit.no < no) ? Math.max(found.below, Math.min(before, no)) : found.below;
  const resumeBelow = (no: number) => ({
    indexed: resume(indexed, position?.indexed ?? span.to, no),
    read: resume(read, position?.read ?? span.to, no),
  });
  const next = resumeBelow(hits.length > limit ? hits[limit - 1]!.no : 0);
  return { hits: hits.slice(0, limit), next: next.indexed || next.read ? next : null, resumeBelow };
}
