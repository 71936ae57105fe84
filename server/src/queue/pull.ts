// A webhook that is pulled has a lane like any other. Its consumers claim from it, in place of the dispatcher.
import { claimable, notBefore } from './claim-limits.ts';
import { lease } from './claim.ts';
import { toClaims, type Claim } from './claimed-events.ts';
import type { Lane, Lanes } from './lanes.ts';
import { firstEndOf } from './leases.ts';
import { settleExpired } from './rescue.ts';

/** The most that a webhook's consumers hold at once. Each pull and acknowledgement rewrites the lane's leases. */
const MAX_PULLED = 20_000;

/** Oldest first. `moreAt` is when the lane will have more, if nothing else happens to it; null for never. */
export async function claimForConsumer(lanes: Lanes, lane: Lane, wanted: number, leaseMs: number) {
  const { now } = lanes;
  const { webhookNo, webhook } = lane;
  if (!webhook.active || lane.pending === 0) return { claims: [] as Claim[], moreAt: null };
  // The rescuer would get to these a second or two later.
  await settleExpired(lanes, [lane], () => now);

  const limit = Math.min(wanted, claimable(lane, MAX_PULLED, now));
  const { leases, moreAt } = (await lease(lanes, [{ lane, limit, leaseMs }]))[0]!;
  const claims = await toClaims(
    lanes,
    leases.toSorted((a, b) => a.no - b.no),
    true,
  );
  // A full lane is woken when one of its leases ends.
  const dueAt = lane.inFlight >= MAX_PULLED ? null : claims.length < leases.length ? now : moreAt;
  const next = Math.min(dueAt ?? Infinity, firstEndOf(lanes.leasesOf(webhookNo)) + 1);
  return {
    claims,
    moreAt: next === Infinity ? null : Math.max(next, notBefore(lane)),
  };
}
