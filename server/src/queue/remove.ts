import { statement } from '../db/statement.ts';
import type { Lanes } from './lanes.ts';
import { stateOf } from './states.ts';

const deleteDeliveries = statement(
  { nos: 'int[]' },
  'delete from delivery where no = any(:nos) returning webhook_no, event_no, state',
).returning<{ webhookNo: number; eventNo: number; state: number }>();

const deleteUnusedEvents = statement(
  { nos: 'int[]' },
  `delete from event where no = any(:nos) and (fan_out = 1 or not exists (
     select 1 from delivery where delivery.no >= event.no and delivery.no < event.no + fan_out))`,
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
