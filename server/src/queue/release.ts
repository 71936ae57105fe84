import { statement } from '../db/statement.ts';
import { timeOfNumber } from '../platform/ids.ts';
import type { Lease } from './attempts.ts';
import type { Lanes } from './lanes.ts';

const endLease = statement(
  { no: 'int', leasedUntil: 'int', attempts: 'int', dueAt: 'int' },
  `update delivery set leased_until = null, due_at = :dueAt
   where no = :no and leased_until = :leasedUntil and attempts = :attempts returning webhook_no`,
).returning<{ webhookNo: number }>();

/** Puts deliveries that were claimed but not sent back at the front. They have spent no attempt. */
export async function release(lanes: Lanes, leases: Lease[]): Promise<void> {
  const now = lanes.tx.clock.now();
  const sets = leases.map(({ no, leasedUntil, attempts }) => ({
    no,
    leasedUntil,
    attempts,
    dueAt: Math.min(now, timeOfNumber(no)),
  }));
  for (const { webhookNo } of await lanes.tx.sql.each(endLease, sets))
    lanes.endLease(lanes.get(webhookNo)!, now);
}
