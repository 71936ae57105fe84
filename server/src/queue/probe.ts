import { statement } from '../db/statement.ts';
import { LEASE_COLUMNS } from './attempts.ts';
import type { Due } from './claim.ts';
import { setOutage, type Outage } from './health.ts';
import type { Lane, Lanes } from './lanes.ts';

const WINDOW = 200;
const REMEMBERED_TYPES = 20;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

const selectUntried = (order: string) =>
  statement(
    { webhookNo: 'int', limit: 'int' },
    `select ${LEASE_COLUMNS}, due_at,
       (select type from event where event.no = event_no) as type
     from pending_delivery where webhook_no = :webhookNo and due_at <= 0 order by ${order} limit :limit`,
  ).returning<Due & { type: string }>();

const selectOldest = selectUntried('due_at, no');
const selectNewest = selectUntried('due_at desc, no desc');

/**
 * Picks, of a lane's untried deliveries, the one most likely to show that the endpoint is up. If requests reach it, some
 * events may be what it can't answer. So a probe is one that was asked for, or of a type that no probe has failed with,
 * or else one from ever other places in the backlog. Every third is the newest, if that has arrived since the last such.
 * A lane that is given a probe has no lease.
 */
export async function chooseProbe({ tx }: Lanes, lane: Lane, outage: Outage): Promise<Due> {
  const limit = outage.cause === 'unreached' ? 1 : WINDOW;
  const window = { webhookNo: lane.webhookNo, limit };
  const [newest, oldest] = await Promise.all([
    tx.sql.run(selectNewest, window),
    tx.sql.run(selectOldest, window),
  ]);
  const all = [...new Map([...newest, ...oldest.toReversed()].map((row) => [row.no, row])).values()];
  const { newestNo = 0, places = 0 } = outage;
  const takesNewest = outage.failures % 3 === 0 && all[0]!.no > newestNo;
  // Each of these falls into one of the widest gaps that those before have left.
  const place = takesNewest ? 0 : Math.floor((((places + 1) * GOLDEN_RATIO) % 1) * all.length);
  const chosen =
    (outage.probedAt === 0 ? all.find(({ replay }) => replay) : undefined) ??
    all.find(({ type }) => !outage.types.includes(type)) ??
    all[place]!;
  setOutage(lane, {
    ...outage,
    ...(chosen === all[place] && (takesNewest ? { newestNo: chosen.no } : { places: places + 1 })),
    types: [...new Set([chosen.type, ...outage.types])].slice(0, REMEMBERED_TYPES),
  });
  return chosen;
}
