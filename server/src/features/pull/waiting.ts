import type { Transaction } from '../../db/database.ts';
import { statement } from '../../db/statement.ts';
import { SECOND } from '../../platform/clock.ts';
import { MAX_LANES } from '../../queue/claim.ts';
import type { Claim } from '../../queue/claimed-events.ts';
import { withLanes, type Lanes } from '../../queue/lanes.ts';
import { claimForConsumer } from '../../queue/pull.ts';
import { perServer, type Services } from '../../rpc/context.ts';
import { ApiError } from '../../rpc/errors.ts';
import { refusalOf, type Consumer } from './consumer.ts';

/** Each holds a socket. No tenant can take them all. */
const MAX_WAITING = { node: 20_000, tenant: 2000 };
/** A consumer counts as connected for this long after a pull's wait, in which it would start the next. */
const BETWEEN_PULLS_MS = 5 * SECOND;

export interface PullRequest extends Consumer {
  limit: number;
  leaseMs: number;
  waitMs: number;
  /** Says that the client has gone. */
  signal: AbortSignal;
}

interface Pull extends PullRequest, PromiseWithResolvers<Claim[]> {
  /** By the wall clock. */
  waitsUntil: number;
  /** Whether a transaction has yet to look for it, is doing so, or has found nothing. */
  state: 'new' | 'claiming' | 'waiting';
  /** Its wait is over, and it is answered as soon as it has been looked for. */
  isOver: boolean;
}

/** The pulls that wait on one webhook, oldest first. */
interface Waiters {
  pulls: Set<Pull>;
  /** For when a retry is due, or the rate limit allows more. */
  timer?: NodeJS.Timeout;
}

interface Served {
  webhookNo: number;
  answers: Map<Pull, Claim[] | ApiError>;
  moreAt: number | null;
}

const markConnected = statement(
  { no: 'int', needed: 'int', until: 'int' },
  'update webhook set connected_until = :until where no = :no and coalesce(connected_until, 0) < :needed',
);
const setConnected = statement(
  { no: 'int', until: 'int' },
  'update webhook set connected_until = :until where no = :no',
);

/** For when this node has no pull left that waits. One that waits on another node is woken, and marks it again. */
async function markLeaving(tx: Transaction, no: number, withinMs: number): Promise<void> {
  await tx.sql.run(setConnected, { no, until: tx.clock.now() + withinMs });
  tx.announcePullable(no);
}

/**
 * This node's pulls. One that waits is a promise and a timer, and holds no connection. A commit on any node that gives
 * its webhook something to claim names that webhook, and one loop then claims for the pulls of all that were named.
 */
class WaitingPulls {
  readonly #services: Services;
  readonly #byWebhook = new Map<number, Waiters>();
  readonly #byTenant = new Map<number, number>();
  /** Webhooks to look at in the next transaction. */
  readonly #ready = new Set<number>();
  #count = 0;
  #listening: Promise<void> | undefined;
  #serving = false;
  #stopped = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Gives no claims if the wait ends first, or the client goes. */
  async claim(request: PullRequest): Promise<Claim[]> {
    const { db, clock } = this.#services;
    const { webhookNo, tenantNo, waitMs, signal } = request;
    await (this.#listening ??= db.onPullable((named) => this.#wake(named ?? [...this.#byWebhook.keys()])));
    if (this.#stopped || signal.aborted) return [];
    const ofTenant = this.#byTenant.get(tenantNo) ?? 0;
    if (ofTenant >= MAX_WAITING.tenant || this.#count >= MAX_WAITING.node) {
      throw new ApiError('TOO_MANY_REQUESTS', 'Too many pulls are waiting. Use fewer, with a higher limit.', {
        retryAfterSeconds: 1,
      });
    }

    const waitsUntil = clock.now() + waitMs;
    const pull: Pull = {
      ...request,
      ...Promise.withResolvers<Claim[]>(),
      waitsUntil,
      state: 'new',
      isOver: waitMs <= 0,
    };
    const waiters = this.#byWebhook.get(webhookNo) ?? { pulls: new Set() };
    this.#byWebhook.set(webhookNo, waiters);
    waiters.pulls.add(pull);
    this.#byTenant.set(tenantNo, ofTenant + 1);
    this.#count++;

    const end = () => this.#end(pull);
    const timer = waitMs > 0 ? setTimeout(end, waitMs) : undefined;
    signal.addEventListener('abort', end);
    this.#wake([webhookNo]);
    try {
      return await pull.promise;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      if (signal.aborted && !this.#stopped && !this.#byWebhook.has(webhookNo))
        await this.#noteGone(webhookNo);
    }
  }

  /** Answers every pull with what it has, so that its consumer asks another node. */
  stop(): void {
    this.#stopped = true;
    for (const { pulls } of this.#byWebhook.values()) for (const pull of pulls) this.#end(pull);
  }

  #end(pull: Pull): void {
    pull.isOver = true;
    if (pull.state === 'waiting') this.#answer(pull, []);
  }

  #answer(pull: Pull, answer: Claim[] | Error): void {
    const { webhookNo, tenantNo } = pull;
    const waiters = this.#byWebhook.get(webhookNo);
    if (!waiters?.pulls.delete(pull)) return;
    if (waiters.pulls.size === 0) {
      clearTimeout(waiters.timer);
      this.#byWebhook.delete(webhookNo);
    }
    const left = this.#byTenant.get(tenantNo)! - 1;
    if (left > 0) this.#byTenant.set(tenantNo, left);
    else this.#byTenant.delete(tenantNo);
    this.#count--;
    if (answer instanceof Error) pull.reject(answer);
    else pull.resolve(answer);
  }

  #noteGone(no: number): Promise<void> {
    const { db, queue } = this.#services;
    return db.write((tx) => withLanes(queue, tx, [no], () => markLeaving(tx, no, 0)));
  }

  #wake(webhookNos: number[]): void {
    for (const no of webhookNos) if (this.#byWebhook.has(no)) this.#ready.add(no);
    if (!this.#serving) void this.#serve();
  }

  async #serve(): Promise<void> {
    this.#serving = true;
    while (this.#ready.size > 0) {
      let taken: Map<number, Pull[]> | undefined;
      try {
        // Taken only once the transaction has begun, to include all who arrived meanwhile.
        const served = await this.#services.db.write((tx) => this.#claimFor(tx, (taken ??= this.#take())));
        for (const each of served) this.#deliver(each);
      } catch (error) {
        for (const pulls of (taken ?? this.#take()).values())
          for (const pull of pulls) this.#answer(pull, error as Error);
      }
    }
    this.#serving = false;
  }

  #take(): Map<number, Pull[]> {
    const taken = new Map<number, Pull[]>();
    for (const no of this.#ready) {
      if (taken.size === MAX_LANES) break;
      this.#ready.delete(no);
      const pulls = [...(this.#byWebhook.get(no)?.pulls ?? [])];
      for (const pull of pulls) pull.state = 'claiming';
      if (pulls.length > 0) taken.set(no, pulls);
    }
    return taken;
  }

  #claimFor(tx: Transaction, taken: Map<number, Pull[]>): Promise<Served[]> {
    return withLanes(this.#services.queue, tx, taken.keys(), async (lanes) => {
      const served: Served[] = [];
      for (const [webhookNo, pulls] of taken) served.push(await serveWaiters(lanes, webhookNo, pulls));
      return served;
    });
  }

  #deliver({ webhookNo, answers, moreAt }: Served): void {
    for (const [pull, answer] of answers) {
      pull.state = 'waiting';
      if (pull.isOver || answer instanceof ApiError || answer.length > 0) this.#answer(pull, answer);
    }
    const waiters = this.#byWebhook.get(webhookNo);
    clearTimeout(waiters?.timer);
    if (!waiters || moreAt === null) return;
    // No pull waits longer than this, and a timer can't take a retry that is weeks away.
    const delay = Math.min(moreAt - this.#services.queue.clock.now(), 60 * SECOND);
    waiters.timer = setTimeout(() => this.#wake([webhookNo]), Math.max(delay, 1));
  }
}

/** Claims for each pull in turn, until the lane has no more to give now. */
async function serveWaiters(lanes: Lanes, webhookNo: number, pulls: Pull[]): Promise<Served> {
  const lane = lanes.get(webhookNo);
  const served: Served = { webhookNo, answers: new Map(), moreAt: lanes.now };
  let waitsUntil = 0;
  let hasServed = false;
  for (const pull of pulls) {
    const refusal = refusalOf(pull, lane?.webhook);
    served.answers.set(pull, refusal ?? []);
    if (refusal || pull.signal.aborted) continue;
    let claims: Claim[] = [];
    if (served.moreAt !== null && served.moreAt <= lanes.now) {
      ({ claims, moreAt: served.moreAt } = await claimForConsumer(lanes, lane!, pull.limit, pull.leaseMs));
      served.answers.set(pull, claims);
    }
    if (claims.length > 0) hasServed = true;
    else waitsUntil = Math.max(waitsUntil, pull.waitsUntil);
  }
  if (waitsUntil) {
    const needed = waitsUntil + SECOND;
    await lanes.tx.sql.run(markConnected, { no: webhookNo, needed, until: needed + BETWEEN_PULLS_MS });
  } else if (hasServed) await markLeaving(lanes.tx, webhookNo, BETWEEN_PULLS_MS);
  return served;
}

export const waitingPulls = perServer((services) => new WaitingPulls(services));
