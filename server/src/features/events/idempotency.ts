/**
 * An idempotency key is kept in its event's own row. Only a key that outlives its event moves to a table of its own,
 * with a hash of what it was used for.
 */
import { hash } from 'node:crypto';
import type { Database, Transaction } from '../../db/database.ts';
import { StaleReadError } from '../../db/errors.ts';
import { statement } from '../../db/statement.ts';
import { DAY, MINUTE } from '../../platform/clock.ts';
import { eventIds } from '../../platform/ids.ts';
import type { MaintenanceTask } from '../../platform/maintenance.ts';
import type { NewEvent } from '../../queue/append.ts';

const CHUNK = 1000;
/** A sender may still repeat an event that has just gone. */
const KEY_OUTLIVES_EVENT_MS = 7 * DAY;

export interface Publication extends NewEvent {
  /** A repeat of its key counts as the same event, whatever it holds. */
  trustsKey?: boolean;
}

type Content = Pick<NewEvent, 'type' | 'data' | 'key'>;

/** What an idempotency key was first used for. */
export interface KeyUse {
  eventId: string;
  /** Stands for an event that is no longer in the log. */
  contentHash?: string | null;
  content?: Content;
  /** Those being published that are known to have the very same text. */
  copies?: Set<Publication>;
}

export const nameOfKey = (tenantNo: number, name: string): string => `${tenantNo} ${name}`;

const hashOf = ({ type, data, key }: Content): string =>
  hash('sha256', `${type} ${data.toString()} ${key ?? ''}`, 'base64url');

function canonicalPart(_key: string, value: unknown, context?: { source?: string }): unknown {
  if (typeof value === 'number') return JSON.rawJSON(context?.source ?? String(value));
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same whatever the order of the data's keys, or its escapes. Numbers keep their digits. */
const canonicalHashOf = (content: Content) =>
  hashOf({ ...content, data: JSON.stringify(JSON.parse(content.data.toString(), canonicalPart)) });

const selectContent = statement(
  { no: 'int' },
  'select type, data, order_key as key from event where no = :no',
).returning<Content>();

/** A repeat nearly always has the same text. Only one that hasn't costs a parse. */
export async function isRepeatOf(tx: Transaction, use: KeyUse, event: Publication): Promise<boolean> {
  if (event.trustsKey || use.copies?.has(event)) return true;
  if (use.contentHash) return use.contentHash === hashOf(event) || use.contentHash === canonicalHashOf(event);
  const content = use.content ?? (await tx.sql.run(selectContent, { no: eventIds.parse(use.eventId) }))[0];
  if (!content) throw new StaleReadError('An event was removed while its key was being repeated.');
  return hashOf(content) === hashOf(event) || canonicalHashOf(content) === canonicalHashOf(event);
}

const KEY = { tenantNo: 'int', name: 'text' } as const;

// One statement, so that a key that is on its way from one table to the other is seen.
const selectUse = statement(
  KEY,
  `select tenant_no, idempotency_key as name, id as event_id, key_expires_at as expires_at, null as content_hash
   from event where idempotency_key = :name and tenant_no = :tenantNo and key_retired = 0
   union all select tenant_no, name, event_id, expires_at, content_hash
   from idempotency_key where tenant_no = :tenantNo and name = :name`,
).returning<KeyUse & { tenantNo: number; name: string; expiresAt: number | null }>();

const selectIfCopy = statement(
  { position: 'int', no: 'int', type: 'text', data: 'utf8', key: 'text' },
  `select :position as position from event
   where no = :no and type || '' = :type and data = :data and coalesce(order_key, '') = :key`,
).returning<{ position: number }>();

const retireKey = statement({ no: 'int' }, 'update event set key_retired = no where no = :no');

const deleteExpiredKey = statement(
  { ...KEY, expiresAt: 'int?' },
  'delete from idempotency_key where tenant_no = :tenantNo and name = :name and expires_at + 0 = :expiresAt',
);

/** Has the database compare repeats with the events in the log, all in one go and without reading those. */
async function findCopies({ sql }: Transaction, uses: Map<string, KeyUse>, events: Publication[]) {
  const repeats = events.flatMap((event) => {
    const use =
      event.idempotencyKey !== undefined && uses.get(nameOfKey(event.tenantNo, event.idempotencyKey));
    return use && !use.contentHash && !event.trustsKey ? { use, event } : [];
  });
  const sets = repeats.map(({ use, event: { type, data, key } }, position) => ({
    position,
    no: eventIds.parse(use.eventId),
    type,
    data,
    key: key ?? '',
  }));
  for (const { position } of await sql.each(selectIfCopy, sets)) {
    const { use, event } = repeats[position]!;
    (use.copies ??= new Set()).add(event);
  }
}

/**
 * The earlier uses of these events' keys that still count. If another node stores one of the keys meanwhile, the insert
 * of the event fails, and the transaction runs again and finds it.
 */
export async function findUses(tx: Transaction, events: Publication[]): Promise<Map<string, KeyUse>> {
  const sets = [];
  for (const { tenantNo, idempotencyKey: name } of events)
    if (name !== undefined) sets.push({ tenantNo, name });
  const rows = await tx.sql.each(selectUse, sets);
  if (rows.length === 0) return new Map();

  const found = new Map(rows.map((use) => [nameOfKey(use.tenantNo, use.name), use]));
  const now = tx.clock.now();
  const expired = [...found.values()].filter(({ expiresAt }) => (expiresAt ?? Infinity) <= now);
  for (const { tenantNo, name } of expired) found.delete(nameOfKey(tenantNo, name));
  const { logged = [], kept = [] } = Object.groupBy(expired, (use) =>
    use.contentHash === null ? 'logged' : 'kept',
  );
  await tx.sql.each(deleteExpiredKey, kept);
  await tx.sql.each(
    retireKey,
    logged.map(({ eventId }) => ({ no: eventIds.parse(eventId) })).toSorted((a, b) => a.no - b.no),
  );
  await findCopies(tx, found, events);
  return found;
}

/** The condition for an event whose key still counts. */
export const HAS_LIVE_KEY = `idempotency_key || '' is not null and key_retired = 0 and coalesce(key_expires_at, :now + 1) > :now`;

// A source's key is trusted, and its data may be huge.
const selectLiveKeys = statement(
  { nos: 'int[]', now: 'int' },
  `select tenant_no, idempotency_key as name, id as event_id, key_expires_at as expires_at, type, order_key as key,
     case when source_no is null then data else '' end as data
   from event where no = any(:nos) and ${HAS_LIVE_KEY}`,
).returning<Content & { tenantNo: number; name: string; eventId: string; expiresAt: number | null }>();

const insertKey = statement(
  { ...KEY, contentHash: 'text', eventId: 'text', expiresAt: 'int' },
  `insert into idempotency_key (tenant_no, name, content_hash, event_id, expires_at)
   values (:tenantNo, :name, :contentHash, :eventId, :expiresAt) on conflict (tenant_no, name) do nothing`,
);

/** Saves the keys of locked events that are about to be deleted. */
export async function keepKeys({ sql, clock }: Transaction, nos: number[]): Promise<void> {
  if (nos.length === 0) return;
  const now = clock.now();
  const keys = (await sql.run(selectLiveKeys, { nos, now })).map((use) => ({
    ...use,
    contentHash: hashOf(use),
    expiresAt: use.expiresAt ?? now + KEY_OUTLIVES_EVENT_MS,
  }));
  await sql.each(insertKey, keys);
}

const selectExpired = statement(
  { now: 'int' },
  `select tenant_no, name, expires_at from idempotency_key where expires_at <= :now order by expires_at limit ${CHUNK}`,
).returning<{ tenantNo: number; name: string; expiresAt: number }>();

export const forgetIdempotencyKeys = (db: Database): MaintenanceTask => ({
  name: 'forget idempotency keys',
  everyMs: MINUTE,
  run: () =>
    db.write(async (tx) => {
      const expired = await tx.sql.run(selectExpired, { now: tx.clock.now() });
      await tx.sql.each(deleteExpiredKey, expired);
      return expired.length === CHUNK;
    }),
});
