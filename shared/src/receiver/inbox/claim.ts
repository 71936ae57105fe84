import { randomUUID } from 'node:crypto';
import { toTime } from '../storage/schema.ts';
import type { Scope } from '../storage/store.ts';
import { lockEvents, type Selection, updateEvents } from './update.ts';

/** Short, so that a crashed worker's events are soon taken over. A live worker keeps renewing. */
export const LEASE_MS = 5000;

export interface Claim {
  id: string;
  type: string;
  rawBody: string;
  receivedAt: Date;
  attempt: number;
  lease: string;
}

/** Leases the events that have been due longest: new ones, retries, and those whose worker vanished. */
export function claim(scope: Scope, limit: number): Promise<Claim[]> {
  return scope.store.write(async (tx) => {
    const now = scope.now();
    const ids = await lockEvents(scope, tx, 'skip', (events) =>
      events.where('due_at', '<=', toTime(now)).orderBy('due_at').limit(limit),
    );
    if (ids.length === 0) return [];

    const lease = randomUUID();
    const rows = await updateEvents(scope, tx, ids)
      .set((eb) => ({
        process_status: 'in_progress',
        attempts: eb('attempts', '+', 1),
        due_at: toTime(now + LEASE_MS),
        lease,
      }))
      .returning(['event_id', 'event_type', 'payload', 'received_at', 'attempts'])
      .execute();
    return rows
      .map((row) => ({
        id: row.event_id,
        type: row.event_type,
        rawBody: row.payload,
        receivedAt: new Date(row.received_at),
        attempt: row.attempts,
        lease,
      }))
      .toSorted((a, b) => a.receivedAt.getTime() - b.receivedAt.getTime());
  });
}

export function renew(scope: Scope, claims: Claim[]): Promise<void> {
  return scope.store.write(async (tx) => {
    const ids = await lockEvents(scope, tx, 'skip', stillHeld(claims));
    if (ids.length === 0) return;
    await updateEvents(scope, tx, ids)
      .set({ due_at: toTime(scope.now() + LEASE_MS) })
      .execute();
  });
}

export function stillHeld(claims: Claim[]): (events: Selection) => Selection {
  const ids = claims.map(({ id }) => id);
  const leases = [...new Set(claims.map(({ lease }) => lease))];
  return (events) => events.where('event_id', 'in', ids).where('lease', 'in', leases);
}
