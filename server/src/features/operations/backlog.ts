import { statement } from '../../db/statement.ts';
import { SECOND } from '../../platform/clock.ts';
import type { Queue } from '../../queue/queue.ts';
import { states, type State } from '../../queue/states.ts';

export const conditions = ['healthy', 'failing', 'inactive'] as const;

export interface Backlog extends Record<State, number> {
  condition: (typeof conditions)[number];
  webhooks: number;
  inFlight: number;
  /** How long the longest-due delivery has been waiting for an attempt. */
  oldestDueSeconds: number;
  /** How long a webhook that could be sent to has been waiting for any dispatcher. */
  lagSeconds: number;
}

// Two steps along an index for each webhook with work, whatever its backlog.
const selectBacklog = statement(
  { now: 'int', wallTime: 'int' },
  `select condition, count(*) as webhooks, sum(in_flight) as in_flight,
     ${states.map((state) => `sum(${state}) as ${state}`).join()},
     :now - min(due_at) as lag, :now - min(oldest_retry) as retry_for, :wallTime - min(oldest_untried) as untried_for
   from (
     select in_flight, due_at, ${states.join()},
       case when disabled_reason is not null then 'inactive'
         when failing_since is not null then 'failing' else 'healthy' end as condition,
       case when pending > in_flight then (
         select due_at from pending_delivery where webhook_no = lane.webhook_no and due_at >= lane.retry_at
         order by due_at limit 1
       ) end as oldest_retry,
       case when pending > in_flight then (
         select coalesce(delivered_at, created_at) from pending_delivery
         where webhook_no = lane.webhook_no and due_at between 0 and 0 and no >= lane.untried_from
         order by due_at, no limit 1
       ) end as oldest_untried
     from lane join webhook on webhook.no = lane.webhook_no where not deleted
   ) each_lane group by condition`,
).returning<
  Omit<Backlog, 'oldestDueSeconds' | 'lagSeconds'> & Record<'lag' | 'retryFor' | 'untriedFor', number | null>
>();

const seconds = (...spans: (number | null)[]) => Math.max(0, ...spans.map(Number)) / SECOND;

/** The whole installation's backlog, by the condition of its webhooks. A condition that none is in is left out. */
export async function readBacklog({ db, clock }: Queue): Promise<Backlog[]> {
  const rows = await db.sql.run(selectBacklog, { now: clock.now(), wallTime: db.clock.now() });
  return rows.map(({ lag, retryFor, untriedFor, ...counts }) => ({
    ...counts,
    oldestDueSeconds: seconds(retryFor, untriedFor),
    lagSeconds: seconds(lag),
  }));
}
