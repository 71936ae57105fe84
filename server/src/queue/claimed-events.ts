// Joins leases with the events that they are to send.
import { statement, type Sql } from '../db/statement.ts';
import type { Lease } from './attempts.ts';
import type { Lane, Lanes } from './lanes.ts';
import type { SentEvent } from './recent-events.ts';
import { release } from './settle.ts';
import type { CompiledWebhook } from './webhook-cache.ts';

export interface Claim extends Lease, Pick<Lane, 'tenantNo' | 'revision'> {
  webhook: CompiledWebhook;
  event: SentEvent;
  /** About that of the event's data. */
  size: number;
}

/**
 * The most data in one turn or pull, which has its first event in any case. Far more would take so long to reach the
 * sending thread that all of it came back unsent, every time.
 */
export const MAX_CLAIM_BYTES = 8 * 1024 * 1024;

const selectEvents = statement(
  { nos: 'int[]' },
  'select no, id, type, created_at, traceparent, data from event where no = any(:nos)',
).returning<SentEvent>();

export async function readEvents(sql: Sql, nos: number[]): Promise<Map<number, SentEvent>> {
  if (nos.length === 0) return new Map();
  return new Map((await sql.run(selectEvents, { nos: [...new Set(nos)] })).map((event) => [event.no, event]));
}

const selectIfSmall = statement(
  { nos: 'int[]', most: 'int' },
  `select no, id, type, created_at, traceparent, case when octet_length(data) <= :most then data else '' end as data,
     octet_length(data) as size
   from event where no = any(:nos)`,
).returning<SentEvent & { size: number }>();

/**
 * Reads the leases' events, in the leases' order, until they make up the limit. An event that is within an even share
 * of the limit is read in any case, so that large events keep no small ones waiting.
 */
async function readWithinLimit({ queue, tx }: Lanes, leases: Lease[]): Promise<Map<number, SentEvent>> {
  const found = new Map<number, (SentEvent & { size?: number }) | undefined>();
  for (const { eventNo } of leases)
    found.set(eventNo, queue.recentEvents.take(eventNo) ?? found.get(eventNo));
  const most = Math.floor(MAX_CLAIM_BYTES / found.size);
  const nos = [...found.keys()].filter((no) => !found.get(no));
  if (nos.length > 0)
    for (const event of await tx.sql.run(selectIfSmall, { nos, most })) found.set(event.no, event);

  const events = found as Map<number, SentEvent & { size?: number }>;
  const unread: number[] = [];
  let total = 0;
  events.forEach(({ data, size = data.length }, no) => {
    if (size <= most) return;
    if (total > 0 && total + size > MAX_CLAIM_BYTES) events.delete(no);
    else if (data === '') unread.push(no);
    total += size;
  });
  for (const [no, event] of await readEvents(tx.sql, unread)) events.set(no, event);
  return events;
}

// Written out, since a spread is several times slower.
function toClaim(lease: Lease, { tenantNo, revision, webhook }: Lane, event: SentEvent): Claim {
  const { no, webhookNo, eventNo, createdAt, orderKey, attempts, retries, replay, leasedUntil, probe } =
    lease;
  const size = event.data.length;
  // prettier-ignore
  return {
    no, webhookNo, eventNo, createdAt, orderKey, attempts, retries, replay, leasedUntil, probe,
    tenantNo, revision, webhook, event, size,
  };
}

/**
 * Adds to leases all that sending them takes. Those whose events are too much for now are handed back; `inOrder`, so are
 * all after the first of those.
 */
export async function toClaims(lanes: Lanes, leases: Lease[], inOrder = false): Promise<Claim[]> {
  if (leases.length === 0) return [];
  const events = await readWithinLimit(lanes, leases);
  const claims: Claim[] = [];
  const left: Lease[] = [];
  let total = 0;
  for (const lease of leases) {
    const event = events.get(lease.eventNo);
    if (inOrder) total += event ? Buffer.byteLength(event.data) : Infinity;
    if (!event || (claims.length > 0 && total > MAX_CLAIM_BYTES)) left.push(lease);
    else claims.push(toClaim(lease, lanes.get(lease.webhookNo)!, event));
  }
  release(lanes, left);
  return claims;
}
