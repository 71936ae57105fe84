/**
 * Takes events out of the log. Whoever removes an event or gives it a new delivery locks the event first, and lanes
 * after that. So no delivery is ever left without its event.
 */
import type { Transaction } from '../../db/database.ts';
import { statement } from '../../db/statement.ts';
import { readDeliveries, removeDeliveries } from '../../queue/deliveries.ts';
import { withLanes } from '../../queue/lanes.ts';
import type { Queue } from '../../queue/queue.ts';
import { keepKeys } from '../events/idempotency.ts';
import { deliveryNumbers, routingsOf, type RoutedEvent } from './event-deliveries.ts';

export interface LockedEvent extends RoutedEvent {
  createdAt: number;
}

export const LOCKED_COLUMNS = 'no, fan_out, webhooks, created_at';

const lockByNumber = statement(
  { nos: 'int[]' },
  `select ${LOCKED_COLUMNS} from event where no = any(:nos) order by no for update`,
).returning<LockedEvent>();

/** Gives those that are still there, oldest first. */
export const lockEvents = (tx: Transaction, nos: number[]): Promise<LockedEvent[]> =>
  tx.sql.run(lockByNumber, { nos });

const deleteByNumber = statement({ nos: 'int[]' }, 'delete from event where no = any(:nos)');
const deleteBackfilled = statement({ nos: 'int[]' }, 'delete from backfill where event_no = any(:nos)');

/** Deletes locked events. Their deliveries must go in the same transaction. */
export async function deleteEvents(tx: Transaction, nos: number[]): Promise<void> {
  await tx.sql.run(deleteByNumber, { nos });
  await tx.sql.run(deleteBackfilled, { nos });
}

/** Deletes events with all of their deliveries, in whatever state. Its result is for `outwaitClaims`. */
export async function eraseEvents(queue: Queue, tx: Transaction, nos: number[]) {
  const events = await lockEvents(tx, nos);
  const routings = await routingsOf(tx.sql, events);
  await keepKeys(tx, nos);
  await deleteEvents(tx, nos);
  const webhookNos = [...routings.values()].flatMap((routing) => routing.webhookNos);
  return withLanes(queue, tx, webhookNos, async (lanes) => {
    const deliveries = await readDeliveries(lanes, deliveryNumbers(routings));
    await removeDeliveries(lanes, deliveries);
    const claimed = deliveries.filter(({ leasedUntil }) => leasedUntil !== null);
    // A node that has claimed one, and not yet started it, hands back all that it holds of an older revision.
    for (const { webhookNo } of claimed) lanes.settingsChanged(lanes.get(webhookNo)!);
    return { erased: events.length, inFlight: claimed.length };
  });
}
