import { statement } from '../db/statement.ts';
import type { Lanes } from './lanes.ts';
import { stateOf } from './states.ts';

const deleteDeliveries = statement(
  { nos: 'int[]' },
  'delete from delivery where no = any(:nos) returning webhook_no, event_no, state',
).returning<{ webhookNo: number; eventNo: number; state: number }>();

// Only an event's own deliveries lie between its number and the next event's, so one look tells if any is left.
const deleteUnusedEvents = statement(
  { nos: 'int[]' },
  `delete from event where no = any(:nos) and no <> coalesce(
     (select event_no from delivery where delivery.no >= event.no order by delivery.no limit 1), 0)`,
);

/**
 * Deletes deliveries, and the events that nothing refers to any more. All lanes of their users must be held: otherwise
 * two transactions could each leave an event to the other.
 */
export async function removeDeliveries(lanes: Lanes, nos: number[]): Promise<void> {
  if (nos.length === 0) return;
  const removed = await lanes.tx.sql.run(deleteDeliveries, { nos });
  for (const { webhookNo, state } of removed) lanes.get(webhookNo)![stateOf(state)]--;
  await lanes.tx.sql.run(deleteUnusedEvents, { nos: [...new Set(removed.map(({ eventNo }) => eventNo))] });
}
