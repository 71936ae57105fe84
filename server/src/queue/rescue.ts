import { statement } from '../db/statement.ts';
import { SECOND } from '../platform/clock.ts';
import type { MaintenanceTask } from '../platform/maintenance.ts';
import { bareFailure, LEASE_COLUMNS, type Leasable, type Lease } from './attempts.ts';
import { LEASE_MARGIN_MS, MAX_TIMEOUT_SECONDS } from './claim-limits.ts';
import { withLanes, type Lane, type Lanes } from './lanes.ts';
import type { Queue } from './queue.ts';
import { settle } from './settle.ts';

const CHUNK = 1000;
const LANES_AT_ONCE = 100;
const CAUSE = 'PageDrop stopped before it recorded an answer. The request may or may not have arrived.';
const PULL_CAUSE = 'The lease ran out before the consumer acknowledged it.';
const LONGEST_LEASE_MS = MAX_TIMEOUT_SECONDS * SECOND + LEASE_MARGIN_MS;

// A consumer outlives a restart of the server, and keeps its lease.
const selectExpired = statement(
  { before: 'int', now: 'int' },
  `select webhook_no from lane where lease_ends_at < :before
     and (lease_ends_at < :now or not (select pull from webhook where webhook.no = webhook_no))
   order by lease_ends_at limit ${LANES_AT_ONCE}`,
).returning<{ webhookNo: number }>();

const selectByNumber = statement(
  { nos: 'int[]' },
  `select ${LEASE_COLUMNS} from pending_delivery where no = any(:nos)`,
).returning<Leasable>();

/** The leases that these deliveries are under now, as far as their lanes are held. */
export async function readLeases(lanes: Lanes, nos: number[]): Promise<Lease[]> {
  if (nos.length === 0) return [];
  return (await lanes.tx.sql.run(selectByNumber, { nos })).flatMap((row) => {
    const token = lanes.get(row.webhookNo) && lanes.leasesOf(row.webhookNo).get(row.no);
    return token ? Object.assign(row, { leasedUntil: token.leasedUntil, probe: false }) : [];
  });
}

/** Settles, as interrupted, some of the held lanes' leases that ended before a time. Says whether more are left. */
export async function settleExpired(
  lanes: Lanes,
  held: Lane[],
  before: (lane: Lane) => number,
): Promise<boolean> {
  const nos: number[] = [];
  for (const lane of held) {
    const time = before(lane);
    if ((lane.leaseEndsAt ?? Infinity) >= time) continue;
    for (const [no, { leasedUntil }] of lanes.leasesOf(lane.webhookNo)) if (leasedUntil < time) nos.push(no);
  }
  const outcomes = (await readLeases(lanes, nos.slice(0, CHUNK))).map((lease) => {
    const { webhook } = lanes.get(lease.webhookNo)!;
    // How long a consumer's lease was isn't kept, so its end stands for its start.
    const lasted = webhook.pull ? 0 : webhook.timeoutMs + LEASE_MARGIN_MS;
    const startedAt = lease.leasedUntil - lasted - lanes.queue.clock.lead;
    return { lease, result: bareFailure('interrupted', webhook.pull ? PULL_CAUSE : CAUSE, startedAt) };
  });
  await settle(lanes, outcomes);
  return nos.length > CHUNK;
}

/** Settles, as interrupted, attempts whose leases ran out. Says whether more may be waiting. */
export async function rescue(queue: Queue, before = queue.clock.now()): Promise<boolean> {
  const now = queue.clock.now();
  const webhookNos = (await queue.db.sql.run(selectExpired, { before, now })).map(
    ({ webhookNo }) => webhookNo,
  );
  if (webhookNos.length === 0) return false;
  const more = await queue.db.write((tx) =>
    withLanes(queue, tx, webhookNos, (lanes) =>
      settleExpired(lanes, lanes.all(), ({ webhook }) => (webhook.pull ? Math.min(before, now) : before)),
    ),
  );
  return more || webhookNos.length === LANES_AT_ONCE;
}

/**
 * A holder who is alive must get to record its answer. So after the clock jumps forward, leases are judged by the old
 * time for as long as one can last. And only what had expired at the previous run is rescued, which covers an outage.
 */
export function rescueTask(queue: Queue): MaintenanceTask {
  let readings: { at: number; offset: number }[] = [];
  let expiredBefore = 0;
  return {
    name: 'rescue expired leases',
    everyMs: SECOND,
    async run() {
      const before = expiredBefore;
      expiredBefore = 0;
      const more = await rescue(queue, before);
      const at = performance.now();
      readings = readings.filter((reading) => reading.at > at - LONGEST_LEASE_MS);
      readings.push({ at, offset: queue.clock.now() - at });
      expiredBefore = more ? before : Math.floor(at + Math.min(...readings.map(({ offset }) => offset)));
      return more;
    },
  };
}
