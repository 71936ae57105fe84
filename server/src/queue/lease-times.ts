import { SECOND } from '../platform/clock.ts';

/** Twice the time that an attempt may take. */
export const LEASE_MS = 10 * SECOND;

/**
 * A delivery that was claimed ahead, and hasn't found a free slot this long after its claim, is handed back.
 * So this long after a change to a webhook, nothing more starts by its old settings.
 */
export const AHEAD_HOLD_MS = 150;
