import { scheduleReceipts } from '../receipts/outbox.ts';
import { type Db, toTime } from '../storage/schema.ts';
import type { Scope } from '../storage/store.ts';
import { type Claim, stillHeld } from './claim.ts';
import { lockEvents, updateEvents } from './update.ts';

export type Outcome =
  | { status: 'done'; heldReason?: string }
  | { status: 'new'; error: string; retryAt: number }
  | { status: 'dead'; error: string };

/** Records one outcome for these claims. Answers false for each whose lease has passed to someone else. */
export async function settle(scope: Scope, tx: Db, claims: Claim[], outcome: Outcome): Promise<boolean[]> {
  const ids = await lockEvents(scope, tx, 'wait', stillHeld(claims));
  if (ids.length > 0) {
    const now = toTime(scope.now());
    await updateEvents(scope, tx, ids)
      .set({ process_status: outcome.status, lease: null })
      .set(
        outcome.status === 'new' ? { due_at: toTime(outcome.retryAt) } : { due_at: null, finished_at: now },
      )
      .set(
        outcome.status === 'done'
          ? { last_error: null, held_reason: outcome.heldReason ?? null }
          : { last_error: outcome.error },
      )
      .execute();
    if (outcome.status !== 'new') await scheduleReceipts(scope, tx, ids, now);
  }
  const settled = new Set(ids);
  return claims.map(({ id }) => settled.has(id));
}
