import { SECOND } from '../platform/clock.ts';

/** Timers fire late. Turns missed within this much are made up, and the pace is slowed to leave room for that. */
const CATCH_UP_MS = 30;

const spacing = (perSecond: number) => (SECOND + CATCH_UP_MS) / perSecond;
const start = (rateAt: number, now: number) => Math.max(rateAt, now - CATCH_UP_MS);

/** How many requests may start now. They are spaced evenly, so that no second holds more than `perSecond`. */
export const rateAllows = (perSecond: number, rateAt: number, now: number): number =>
  rateAt > now ? 0 : Math.floor((now - start(rateAt, now)) / spacing(perSecond)) + 1;

/** Shortens a wait that no longer fits the rate, because the limit has been raised or the clock set back. */
export function rateWithinReach(perSecond: number, rateAt: number, now: number): number {
  const latest = now + spacing(perSecond);
  // The margin is for nodes whose clocks differ a little.
  return rateAt > latest + SECOND ? latest : rateAt;
}

export const rateAfter = (perSecond: number, rateAt: number, now: number, started: number): number =>
  start(rateAt, now) + started * spacing(perSecond);
