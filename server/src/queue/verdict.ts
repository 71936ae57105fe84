import type { Outcome } from './attempts.ts';
import type { Lane } from './lanes.ts';
import { probeDelay, retryAfterDelay, withJitter } from './retry-policy.ts';
import type { State } from './states.ts';

export interface Verdict {
  state: State;
  dueAt: number | null;
  retries: number;
  replay: number;
}

/** What becomes of a delivery after an attempt. `receipt` is one that arrived before the attempt was recorded. */
export function verdictOn(
  { lease, result }: Outcome,
  lane: Lane,
  receipt: string | null,
  now: number,
): Verdict {
  const { retries } = lease;
  const ended = (state: State): Verdict => ({ state, dueAt: null, retries, replay: 0 });
  if (receipt === 'processed') return ended('processed');
  if (!result.error) {
    if (receipt === 'failed') return ended('unprocessed');
    return ended(lane.endpoint.receipts ? 'awaiting' : 'delivered');
  }

  const delays = lane.endpoint.retryDelays;
  if (delays.length === 0) return ended('failed');
  // The endpoint isn't to blame, so the same attempt is made again.
  if (result.error.kind === 'interrupted')
    return { state: 'pending', dueAt: now, retries, replay: lease.replay };

  const askedFor = retryAfterDelay(result.headers['retry-after'], now);
  if (lease.probe && !lease.replay) {
    // A due time in the far past puts it first when sending resumes, and last among the candidates for a probe.
    return { state: 'pending', dueAt: askedFor ? now + askedFor : -lane.failureStreak, retries, replay: 0 };
  }
  const delay = delays[retries];
  if (delay === undefined) return ended('failed');
  return {
    state: 'pending',
    dueAt: now + Math.max(withJitter(delay), askedFor),
    retries: retries + 1,
    replay: 0,
  };
}

/** Keeps the lane's record of how its endpoint is doing. */
export function noteHealth(lane: Lane, { lease, result }: Outcome, now: number): void {
  if (!result.error) {
    lane.failureStreak = 0;
    lane.failingSince = null;
    lane.lastError = null;
    lane.lastSuccessAt = now;
  } else if (result.error.kind !== 'interrupted') {
    lane.failureStreak++;
    lane.failingSince ??= now;
    lane.lastError = result.error.kind;
    const askedFor = lease.probe ? retryAfterDelay(result.headers['retry-after'], now) : 0;
    lane.probeAt = now + Math.max(probeDelay(now - lane.failingSince), askedFor);
  }
}
