// How many deliveries a lane may have claimed, and from when.
import type { Lane } from './lanes.ts';
import { rateAllows } from './rate-limit.ts';
import { isProbing } from './retry-policy.ts';

const MAX_AHEAD = 1024;

/** The claiming node's side of the matter. */
export interface Room {
  /** How many of a webhook's leases are this node's. */
  leases(webhookNo: number): number;
  /** How many more rounds of requests it expects the webhook's endpoint to answer within a few turns' time. */
  roundsAhead(webhookNo: number): number;
  /** Says how many of the deliveries that a lane wants claimed this node has room for, and sets that room aside. */
  admit(lane: Lane, wanted: number): number;
}

export const probing = (lane: Lane): boolean => isProbing(lane, lane.endpoint.retryDelays.length > 0);

/**
 * Claiming ahead keeps a quick endpoint busy between turns. It is for retrying webhooks alone: after a crash nobody
 * knows which claimed deliveries were sent, and on a single-attempt webhook all of them would fail.
 */
function ahead(lane: Lane, room: Room): number {
  const { retryDelays, rateLimit, concurrency } = lane.endpoint;
  if (retryDelays.length === 0 || rateLimit || lane.failureStreak > 0) return 0;
  return Math.min(concurrency * room.roundsAhead(lane.webhookNo), MAX_AHEAD);
}

/**
 * Either a lane's leases number no more than its concurrency, or they are all one node's, which then keeps to the
 * concurrency by itself. Both ways the limit holds across nodes.
 */
export function maxLeases(lane: Lane, room: Room): number {
  if (!lane.endpoint.active) return 0;
  if (probing(lane)) return 1;
  const { concurrency } = lane.endpoint;
  const extra = ahead(lane, room);
  const own = room.leases(lane.webhookNo);
  if (own === lane.inFlight) return concurrency + extra;
  // With a backlog, one node that claims ahead beats two that share the slots, so the one with fewer stands back.
  const standsBack = extra > 0 && lane.pending > 2 * concurrency && own < lane.inFlight - own;
  return standsBack ? 0 : concurrency;
}

export const notBefore = (lane: Lane): number =>
  Math.max(probing(lane) ? lane.probeAt : 0, lane.endpoint.rateLimit ? Math.ceil(lane.rateAt) : 0);

export function claimable(lane: Lane, leaseLimit: number, now: number): number {
  if (notBefore(lane) > now) return 0;
  const { rateLimit } = lane.endpoint;
  const byRate = rateLimit ? rateAllows(rateLimit, lane.rateAt, now) : Infinity;
  return Math.max(0, Math.min(leaseLimit - lane.inFlight, lane.pending - lane.inFlight, byRate));
}
