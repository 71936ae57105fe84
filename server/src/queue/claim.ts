import { statement } from '../db/statement.ts';
import { LEASE_COLUMNS, type Leasable, type Lease } from './attempts.ts';
import {
  claimable,
  LEASE_MARGIN_MS,
  maxLeases,
  notBefore,
  spendRate,
  type Capacity,
} from './claim-limits.ts';
import { nextProbeAt, probedOutage, type Outage } from './health.ts';
import type { Lane, Lanes } from './lanes.ts';
import type { Leases, LeaseToken } from './leases.ts';
import { chooseProbe } from './probe.ts';
import { reschedule } from './reschedule.ts';

// One transaction's share of the work. Lanes that it doesn't reach are the first in the next one.
export const MAX_LANES = 64;
const MAX_CLAIMS = 1024;
/** How long a lane waits when this node has no room for it. */
const NO_ROOM_MS = 25;

export type Due = Leasable & { dueAt: number };

const selectDue = (condition: string) =>
  statement(
    { webhookNo: 'int', from: 'int', limit: 'int' },
    `select ${LEASE_COLUMNS}, due_at from pending_delivery
     where webhook_no = :webhookNo and ${condition} order by due_at, no limit :limit`,
  ).returning<Due>();

/** A leased delivery keeps its due time, so a read asks for as many more rows as it may meet leases. */
interface Reading {
  select: ReturnType<typeof selectDue>;
  /** How many rows it needs beyond those that it may take. */
  beyond: number;
  mayMeet(no: number, token: LeaseToken, lane: Lane): boolean;
}

const UNTRIED: Reading = {
  select: selectDue('due_at between 0 and 0 and no >= :from'),
  beyond: 0,
  mayMeet: (no, _token, lane) => no >= lane.untriedFrom,
};
const RETRIES: Reading = {
  select: selectDue('due_at > 0'),
  beyond: 1,
  mayMeet: (_no, { attempts }) => attempts > 0,
};

/** What is to be leased from a lane. */
export interface LeaseRequest {
  lane: Lane;
  limit: number;
  leaseMs: number;
  outage?: Outage | null;
}

export interface Leased {
  leases: Lease[];
  /** When the lane has more to give, whatever its limits say. Null if it has nothing. */
  moreAt: number | null;
}

/**
 * Retries and untried deliveries get half each when both wait, so neither holds up the other. While the endpoint may be
 * down, untried ones go first: they tell whether it is, and the others keep their retries meanwhile.
 */
function share(lane: Lane, limit: number, untried: Due[], retries: Due[] | undefined, now: number): Due[] {
  const ripe = retries?.filter(({ dueAt }) => dueAt <= now) ?? [];
  const half = lane.outage ? 0 : Math.floor((limit + Math.random() * 2) / 2);
  const count = Math.min(ripe.length, limit, Math.max(limit - untried.length, half));
  const taken = untried.slice(0, limit - count);
  if (retries) lane.retryAt = retries[count]?.dueAt ?? null;
  if (taken.length > 0) lane.untriedFrom = taken.at(-1)!.no + 1;
  return [...ripe.slice(0, count), ...taken];
}

async function readDue(
  lanes: Lanes,
  reading: Reading,
  requests: LeaseRequest[],
): Promise<Map<number, Due[]>> {
  const sets = requests.map(({ lane, limit }) => {
    let rows = limit + reading.beyond;
    lanes.leasesOf(lane.webhookNo).forEach((token, no) => reading.mayMeet(no, token, lane) && rows++);
    return { webhookNo: lane.webhookNo, from: lane.untriedFrom, limit: rows };
  });
  const found = await lanes.tx.sql.each(reading.select, sets);
  const free = found.filter(({ no, webhookNo }) => !lanes.leasesOf(webhookNo).has(no));
  return Map.groupBy(free, ({ webhookNo }) => webhookNo);
}

function takeLeases(leases: Leases, due: Due[], leasedUntil: number, probe: boolean): Lease[] {
  let token: LeaseToken | undefined;
  return due.map(({ no, webhookNo, eventNo, createdAt, orderKey, attempts, retries, replay }) => {
    if (token?.attempts !== attempts) token = { leasedUntil, attempts };
    leases.set(no, token);
    return { no, webhookNo, eventNo, createdAt, orderKey, attempts, retries, replay, leasedUntil, probe };
  });
}

/** Leases what is due in held lanes. Every read is a short walk along an index, so no backlog makes it dearer. */
export async function lease(lanes: Lanes, requests: LeaseRequest[]): Promise<Leased[]> {
  const { now } = lanes;
  for (const { lane } of requests) await reschedule(lanes, lane);
  const open = requests.filter(({ limit }) => limit > 0);
  const retriesFrom = ({ lane, outage }: LeaseRequest) =>
    lane.retryAt === null ? Infinity : Math.max(lane.retryAt, outage ? nextProbeAt(outage, 'retry') : 0);
  const retrying = new Set(
    open.filter((request) => request.lane.rescheduleFrom === null && retriesFrom(request) <= now),
  );
  const [untriedOf, retriesOf] = await Promise.all([
    readDue(lanes, UNTRIED, open),
    readDue(lanes, RETRIES, [...retrying]),
  ]);

  const results: Leased[] = [];
  for (const request of requests) {
    const { lane, limit, outage } = request;
    const untried = untriedOf.get(lane.webhookNo) ?? [];
    const retries = retrying.has(request) ? (retriesOf.get(lane.webhookNo) ?? []) : undefined;
    // An untried delivery makes the better probe.
    const due =
      outage && untried.length > 0
        ? [await chooseProbe(lanes, lane, outage)]
        : share(lane, limit, untried, retries, now);
    lane.inFlight += due.length;
    spendRate(lane, due.length, now);

    const moreAt = due.length === limit || lane.rescheduleFrom !== null ? now : retriesFrom(request);
    results.push({
      leases: takeLeases(lanes.leasesOf(lane.webhookNo), due, now + request.leaseMs, Boolean(outage)),
      moreAt: lane.pending === lane.inFlight || moreAt === Infinity ? null : moreAt,
    });
  }
  return results;
}

/** Leases from the held lanes that are due, as much as their limits and this node's capacity allow. */
export async function claim(lanes: Lanes, capacity: Capacity): Promise<Lease[]> {
  const { now } = lanes;
  const turn = lanes
    .all()
    .filter((lane) => lane.dueAt !== null && lane.dueAt <= now)
    .toSorted((a, b) => a.dueAt! - b.dueAt!)
    .slice(0, MAX_LANES);

  const requests = turn.map((lane) => {
    const outage = probedOutage(lane, lane.webhook.retryDelays, now);
    const leaseLimit = Math.min(maxLeases(lane, capacity), outage ? 1 : Infinity);
    const probeAt = outage ? nextProbeAt(outage, 'untried') : 0;
    const allowed = claimable(lane, leaseLimit, now);
    const wanted = probeAt > now ? 0 : Math.min(allowed, Math.ceil(MAX_CLAIMS / turn.length));
    const limit = wanted && capacity.admit(lane, wanted);
    const notUntil = Math.max(probeAt, limit < wanted ? now + NO_ROOM_MS : 0);
    return { lane, limit, leaseMs: lane.webhook.timeoutMs + LEASE_MARGIN_MS, outage, leaseLimit, notUntil };
  });

  return (await lease(lanes, requests)).flatMap(({ leases, moreAt }, index) => {
    const { lane, leaseLimit, notUntil } = requests[index]!;
    // A full lane is looked at again when one of its leases ends.
    const rests = moreAt === null || lane.inFlight >= leaseLimit;
    lane.dueAt = rests ? null : Math.max(moreAt, notUntil, notBefore(lane));
    if (lane.rescheduleFrom !== null) lane.dueAt = now;
    // It is here only because its settings changed, which may have moved its retries.
    if (lane.webhook.pull) lanes.wake(lane);
    return leases;
  });
}
