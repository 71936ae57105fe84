import type { Chore } from '../platform/chores.ts';
import { DAY, MINUTE, SECOND } from '../platform/clock.ts';
import { forgetOldCounts } from './counts.ts';
import { pruneHistory, pruneUnresolved, sweepDeleted } from './prune.ts';
import type { Queue } from './queue.ts';
import { rescue } from './rescue.ts';

export const queueChores = (queue: Queue, failedRetentionDays: number): Chore[] => [
  { name: 'rescue expired leases', everyMs: SECOND, run: () => rescue(queue) },
  { name: 'prune history', everyMs: 250, run: () => pruneHistory(queue) },
  {
    name: 'prune unresolved',
    everyMs: 10 * MINUTE,
    run: () => pruneUnresolved(queue, failedRetentionDays * DAY),
  },
  { name: 'sweep deleted webhooks', everyMs: SECOND, run: () => sweepDeleted(queue) },
  { name: 'save chart counts', everyMs: 2 * SECOND, run: () => queue.tally.flush(queue.db) },
  { name: 'forget old chart counts', everyMs: MINUTE, run: () => forgetOldCounts(queue.db) },
];
