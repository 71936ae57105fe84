import type { Reader, Transaction } from '../db/database.ts';
import { snakeCase, statement, type Values } from '../db/statement.ts';
import { SECOND } from '../platform/clock.ts';
import { randomSuffix } from '../platform/ids.ts';
import { isSameLease, parseLeases, storeLeases, type Leases, type LeaseToken } from './leases.ts';
import type { Queue } from './queue.ts';
import type { CompiledWebhook } from './webhook-cache.ts';

const CHANGING = {
  revision: 'text',
  dueAt: 'int?',
  untriedFrom: 'int',
  retryAt: 'int?',
  rescheduleFrom: 'int?',
  pruneAt: 'int?',
  inFlight: 'int',
  leases: 'text?',
  leaseEndsAt: 'int?',
  rateAt: 'real',
  throttledUntil: 'int?',
  outage: 'text?',
  upUntil: 'int?',
  failureStreak: 'int',
  failingSince: 'int?',
  lastFailureAt: 'int?',
  lastSuccessAt: 'int?',
  lastError: 'text?',
  lastReceiptAt: 'int?',
  pending: 'int',
  delivered: 'int',
  processed: 'int',
  awaiting: 'int',
  unprocessed: 'int',
  failed: 'int',
  skipped: 'int',
} as const;

type Changing = Values<typeof CHANGING>;
export type LaneRow = { -readonly [Name in keyof Changing]: Changing[Name] } & {
  webhookNo: number;
  workspaceNo: number;
  tenantNo: number;
};

/** A lane that this transaction has locked. Changes to it are saved before the commit. */
export interface Lane extends LaneRow {
  webhook: CompiledWebhook;
}

const changing = Object.keys(CHANGING) as (keyof Changing)[];
const SELECT = `select webhook_no, workspace_no, tenant_no, ${changing.map(snakeCase).join()} from lane`;
const BY_NUMBER = `${SELECT} where webhook_no = any(:webhookNos) order by webhook_no`;

const selectByNumber = statement({ webhookNos: 'int[]' }, BY_NUMBER).returning<LaneRow>();

// Lanes that may have to be waited for are locked in one statement and one order, which rules out deadlocks.
const lockByNumber = statement({ webhookNos: 'int[]' }, `${BY_NUMBER} for update`).returning<LaneRow>();

const lockDueLanes = statement(
  { now: 'int', limit: 'int' },
  `${SELECT} where due_at <= :now order by due_at limit :limit for update skip locked`,
).returning<LaneRow>();

const saveLane = statement(
  { webhookNo: 'int', ...CHANGING },
  `update lane set ${changing.map((name) => `${snakeCase(name)} = :${name}`).join()} where webhook_no = :webhookNo`,
);

/** A history this far past its limit is worth a transaction straight away. A smaller excess waits to grow. */
const PRUNE_AT_ONCE = 500;
const PRUNE_WITHIN_MS = 2 * SECOND;

/** How many finished deliveries the lane has beyond its history limit. */
export const excessOf = ({ delivered, processed, webhook }: Lane): number =>
  delivered + processed - (webhook.historyLimit ?? Infinity);

/** The lanes that one transaction holds. */
export class Lanes {
  readonly queue: Queue;
  readonly tx: Transaction;
  /** By the steady clock, when the locks were got. */
  now = 0;
  readonly #held = new Map<number, { lane: Lane; saved: LaneRow; leases?: Leases }>();
  readonly #pullable = new Set<number>();

  constructor(queue: Queue, tx: Transaction) {
    this.queue = queue;
    this.tx = tx;
  }

  /**
   * Locks these webhooks' lanes, and then up to `dueLimit` of those that have been due the longest, passing over any
   * that another node holds. Call it once in a transaction.
   */
  async lock(webhookNos: Iterable<number>, dueLimit = 0): Promise<void> {
    const { sql } = this.tx;
    const distinct = [...new Set(webhookNos)];
    const found = await Promise.all([
      distinct.length > 0 ? sql.run(lockByNumber, { webhookNos: distinct }) : [],
      dueLimit > 0 ? sql.run(lockDueLanes, { now: this.queue.clock.now(), limit: dueLimit }) : [],
    ]);
    const rows = found.flat();
    const webhooks = await this.queue.webhooks.load(this.tx, rows);
    for (const saved of rows) {
      this.#held.set(saved.webhookNo, { saved, lane: { ...saved, webhook: webhooks.get(saved.webhookNo)! } });
    }
    this.now = this.queue.clock.now();
  }

  get(webhookNo: number): Lane | undefined {
    return this.#held.get(webhookNo)?.lane;
  }

  all(): Lane[] {
    return Array.from(this.#held.values(), ({ lane }) => lane);
  }

  /** A held lane's leases. Whoever adds one raises `inFlight`. */
  leasesOf(webhookNo: number): Leases {
    const held = this.#held.get(webhookNo)!;
    return (held.leases ??= parseLeases(held.lane.leases));
  }

  /** Ends a lease if it still holds, and gives its lane. */
  endLease(lease: LeaseToken & { no: number; webhookNo: number }): Lane | undefined {
    const lane = this.get(lease.webhookNo);
    const leases = lane && this.leasesOf(lease.webhookNo);
    if (!lane || !leases || !isSameLease(leases.get(lease.no), lease)) return undefined;
    leases.delete(lease.no);
    lane.inFlight--;
    return lane;
  }

  /** For a delivery that has become due at once. */
  wakeFor(lane: Lane, no: number): void {
    if (no < lane.untriedFrom) lane.untriedFrom = no;
    this.wake(lane);
  }

  /** Has the next claim look at this lane: the dispatcher's, or that of a consumer who is waiting to pull. */
  wake(lane: Lane): void {
    if (!lane.webhook.active) return;
    if (lane.webhook.pull) this.#pullable.add(lane.webhookNo);
    else lane.dueAt = Math.min(lane.dueAt ?? Infinity, this.now);
  }

  /** Goes with every change to a webhook's row. The next claim and the next pruning go by the new settings. */
  settingsChanged(lane: Lane): void {
    lane.revision = randomSuffix();
    lane.dueAt = lane.pruneAt = this.now;
    if (lane.webhook.pull) this.#pullable.add(lane.webhookNo);
  }

  /** Says whether any lane has become due sooner than it was. */
  async save(): Promise<boolean> {
    const changed: Lane[] = [];
    let sooner = false;
    for (const held of this.#held.values()) {
      const { lane, saved, leases } = held;
      if (leases) Object.assign(lane, storeLeases(leases));
      const excess = excessOf(lane);
      if (excess > 0) {
        const wait = excess < PRUNE_AT_ONCE ? PRUNE_WITHIN_MS : 0;
        lane.pruneAt = Math.min(lane.pruneAt ?? Infinity, this.now + wait);
      }
      if (changing.every((name) => lane[name] === saved[name])) continue;
      changed.push(lane);
      sooner ||= lane.dueAt !== null && lane.dueAt < (saved.dueAt ?? Infinity);
      held.saved = { ...lane };
    }
    await this.tx.sql.each(saveLane, changed);
    for (const webhookNo of this.#pullable) this.tx.announcePullable(webhookNo);
    return sooner;
  }
}

/** Runs `work` with lanes locked, saves them, and wakes the dispatchers if that made something due. */
export async function withLanes<Result>(
  queue: Queue,
  tx: Transaction,
  webhookNos: Iterable<number>,
  work: (lanes: Lanes) => Promise<Result>,
): Promise<Result> {
  const lanes = new Lanes(queue, tx);
  await lanes.lock(webhookNos);
  const result = await work(lanes);
  if (await lanes.save()) tx.announceWork();
  return result;
}

/** For showing, not for deciding: these aren't locked. */
export async function readLanes(
  { sql }: Pick<Reader, 'sql'>,
  webhookNos: number[],
): Promise<Map<number, LaneRow>> {
  return new Map((await sql.run(selectByNumber, { webhookNos })).map((lane) => [lane.webhookNo, lane]));
}
