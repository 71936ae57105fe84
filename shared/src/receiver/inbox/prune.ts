import type { Trouble } from '../activity.ts';
import { type Pump, startPump } from '../pump.ts';
import { toTime } from '../storage/schema.ts';
import type { Scope } from '../storage/store.ts';
import { lockEvents } from './update.ts';

const CHUNK = 1000;
const DAY_MS = 86_400_000;

/** Forgets events that were done long ago, a chunk at a time. Dead and unfinished ones stay. */
export function startPruning(scope: Scope, retentionDays: number, trouble: Trouble): Pump {
  const pump = startPump({
    slots: 1,
    pollMs: 60_000,
    async take() {
      if ((await pruneChunk(scope, retentionDays)) === CHUNK) pump.wake();
      return [];
    },
    run: async () => {},
    trouble,
  });
  return pump;
}

function pruneChunk(scope: Scope, retentionDays: number): Promise<number> {
  const cutoff = toTime(Math.max(0, scope.now() - retentionDays * DAY_MS));
  return scope.store.write(async (tx) => {
    const ids = await lockEvents(scope, tx, 'skip', (events) =>
      events.where('process_status', '=', 'done').where('finished_at', '<', cutoff).limit(CHUNK),
    );
    if (ids.length === 0) return 0;
    for (const table of ['webhook_inbox', 'webhook_receipts'] as const) {
      await tx
        .deleteFrom(table)
        .where('provider', '=', scope.provider)
        .where('event_id', 'in', ids)
        .execute();
    }
    return ids.length;
  });
}
