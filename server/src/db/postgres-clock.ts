import { SECOND, type Clock } from '../platform/clock.ts';
import { statement, type Sql } from './statement.ts';

const selectNow = statement({}, 'select extract(epoch from clock_timestamp()) * 1000 as now').returning<{
  now: number;
}>();

const TRUSTED_ROUND_TRIP_MS = 100;

/**
 * The database's time, sampled now and then and carried forward on the monotonic clock.
 * Leases, rates and schedules then mean the same on every node, whatever each host thinks the time is.
 */
export async function followDatabaseClock(sql: Sql): Promise<Clock & { stop(): void }> {
  let offset = Number.NaN;

  async function sample() {
    const asked = performance.now();
    const [row] = await sql.run(selectNow, {});
    const roundTrip = performance.now() - asked;
    const measured = row!.now - asked - roundTrip / 2;
    // A slow answer says little, unless it is further off than its own delay explains.
    const agrees = Math.abs(measured - offset) <= roundTrip;
    if (roundTrip < TRUSTED_ROUND_TRIP_MS || !agrees) offset = measured;
  }

  await sample();
  // During an outage the last offset stands.
  const timer = setInterval(() => void sample().catch(() => {}), 5 * SECOND);
  return { now: () => Math.floor(performance.now() + offset), stop: () => clearInterval(timer) };
}
