import { setTimeout as pause } from 'node:timers/promises';
import { SECOND } from '../platform/clock.ts';

/** Twice the time that an attempt may take. */
export const LEASE_MS = 10 * SECOND;

/**
 * A delivery that was claimed ahead, and hasn't found a free slot this long after its claim, is handed back.
 * So this long after a change to a webhook, nothing more starts by its old settings.
 */
export const AHEAD_HOLD_MS = 150;

/** Call it after the commit of a change, with the lanes that it changed, and before saying that the change holds. */
export async function outwaitClaims(changed: { inFlight: number }[]): Promise<void> {
  if (changed.some(({ inFlight }) => inFlight > 0)) await pause(AHEAD_HOLD_MS);
}
