import type { Database } from '../db/database.ts';
import type { SecretBox } from '../platform/secret-box.ts';
import type { Outcome } from './attempts.ts';
import { AttemptTally } from './counts.ts';
import { RecentEvents } from './recent-events.ts';
import { SteadyClock } from './steady-clock.ts';
import { WebhookCache } from './webhook-cache.ts';

/** What one node keeps for working on the queue. Everything that must hold across nodes is in the database. */
export interface Queue {
  readonly db: Database;
  readonly clock: SteadyClock;
  readonly webhooks: WebhookCache;
  readonly recentEvents: RecentEvents;
  /** About how many row numbers an event has lately taken. */
  numbersPerEvent: number;
  readonly tally: AttemptTally;
  /** Told of each attempt once it is on record. */
  readonly observers: ((outcome: Outcome) => void)[];
}

export async function createQueue(db: Database, secrets: SecretBox): Promise<Queue> {
  const clock = new SteadyClock(db);
  await clock.load();
  return {
    db,
    clock,
    webhooks: new WebhookCache(secrets),
    recentEvents: new RecentEvents(),
    numbersPerEvent: 1,
    tally: new AttemptTally(),
    observers: [],
  };
}
