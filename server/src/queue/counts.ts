import type { Database, Transaction } from '../db/database.ts';
import { statement, type Values } from '../db/statement.ts';
import { DAY, HOUR, MINUTE } from '../platform/clock.ts';

export type CountedOutcome = 'succeeded' | 'failed' | 'skipped';

/** The upper bound of each duration bin, in milliseconds. */
export const DURATION_BINS = [2, 5, 10, 25, 50, 100, 175, 250, 500, 750, 1000, 1500, 2500, 3500, 5000];

/** The periods that attempts are counted by, and how long each is kept. */
const PERIODS = [
  { periodMs: MINUTE, keptMs: 2 * HOUR },
  { periodMs: HOUR, keptMs: 2 * DAY },
  { periodMs: 6 * HOUR, keptMs: 32 * DAY },
];

const addCount = statement(
  { webhookNo: 'int', periodMs: 'int', startsAt: 'int', outcome: 'text', durationBin: 'int', total: 'int' },
  `insert into attempt_count (webhook_no, period_ms, starts_at, outcome, duration_bin, total)
   values (:webhookNo, :periodMs, :startsAt, :outcome, :durationBin, :total)
   on conflict (webhook_no, period_ms, starts_at, outcome, duration_bin)
   do update set total = attempt_count.total + excluded.total`,
);

const deleteOld = statement(
  { periodMs: 'int', before: 'int' },
  'delete from attempt_count where period_ms = :periodMs and starts_at < :before',
);

type Count = Values<typeof addCount.parameters> & { total: number };

const OUTCOMES: CountedOutcome[] = ['succeeded', 'failed', 'skipped'];
const CELLS = OUTCOMES.length * DURATION_BINS.length;

function binOf(durationMs: number): number {
  const bin = DURATION_BINS.findIndex((bound) => durationMs <= bound);
  return bin === -1 ? DURATION_BINS.length - 1 : bin;
}

/** Counts for the charts, gathered in memory so that an attempt costs no write of its own. */
export class AttemptTally {
  /** By webhook, then by minute, outcome and bin in one number. */
  #totals = new Map<number, Map<number, number>>();

  add(webhookNo: number, at: number, outcome: CountedOutcome, durationMs: number): void {
    const cell =
      Math.floor(at / MINUTE) * CELLS + OUTCOMES.indexOf(outcome) * DURATION_BINS.length + binOf(durationMs);
    this.#add(webhookNo, cell, 1);
  }

  async saveTo(tx: Transaction): Promise<void> {
    const counts = new Map<string, Count>();
    // Nodes write in one order, so that they can't deadlock.
    for (const [webhookNo, cells] of [...this.#totals].toSorted(([a], [b]) => a - b)) {
      for (const { periodMs } of PERIODS) {
        for (const [cell, total] of [...cells].toSorted(([a], [b]) => a - b)) {
          const at = Math.floor(cell / CELLS) * MINUTE;
          const startsAt = at - (at % periodMs);
          const name = `${webhookNo} ${periodMs} ${startsAt} ${cell % CELLS}`;
          const outcome = OUTCOMES[Math.floor((cell % CELLS) / DURATION_BINS.length)]!;
          const durationBin = cell % DURATION_BINS.length;
          const count = counts.get(name) ?? { webhookNo, periodMs, startsAt, outcome, durationBin, total: 0 };
          count.total += total;
          counts.set(name, count);
        }
      }
    }
    await tx.sql.each(addCount, [...counts.values()]);
  }

  /** Moves what has been gathered into the database, or keeps it for next time. */
  async flush(db: Database): Promise<void> {
    if (this.#totals.size === 0) return;
    const taken = new AttemptTally();
    [taken.#totals, this.#totals] = [this.#totals, taken.#totals];
    try {
      await db.write((tx) => taken.saveTo(tx));
    } catch (error) {
      for (const [webhookNo, cells] of taken.#totals)
        cells.forEach((total, cell) => this.#add(webhookNo, cell, total));
      throw error;
    }
  }

  #add(webhookNo: number, cell: number, total: number): void {
    let cells = this.#totals.get(webhookNo);
    if (!cells) this.#totals.set(webhookNo, (cells = new Map<number, number>()));
    cells.set(cell, (cells.get(cell) ?? 0) + total);
  }
}

export async function forgetOldCounts(db: Database): Promise<void> {
  const cutoffs = PERIODS.map(({ periodMs, keptMs }) => ({ periodMs, before: db.clock.now() - keptMs }));
  await db.write((tx) => tx.sql.each(deleteOld, cutoffs));
}
