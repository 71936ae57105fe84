import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../storage/schema.ts';
import type { Scope } from '../storage/store.ts';

export type Selection = SelectQueryBuilder<Tables, 'webhook_inbox', { event_id: string }>;

/**
 * Locks the chosen events and returns their ids. Whoever waits for locks takes them in the order of
 * the ids, and takes an event's before its receipts', so that writers can't deadlock.
 */
export async function lockEvents(
  { store, provider }: Scope,
  tx: Db,
  contended: 'wait' | 'skip',
  choose: (events: Selection) => Selection,
): Promise<string[]> {
  const chosen = choose(tx.selectFrom('webhook_inbox').select('event_id').where('provider', '=', provider));
  const rows = await store
    .lock(contended === 'wait' ? chosen.orderBy('event_id') : chosen, contended)
    .execute();
  return rows.map((row) => row.event_id);
}

export const updateEvents = ({ provider }: Scope, tx: Db, ids: string[]) =>
  tx.updateTable('webhook_inbox').where('provider', '=', provider).where('event_id', 'in', ids);
