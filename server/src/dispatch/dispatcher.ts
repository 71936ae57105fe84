import type { OutboundClient } from '../outbound/client.ts';
import { SECOND } from '../platform/clock.ts';
import type { Logger } from '../platform/logger.ts';
import type { Outcome } from '../queue/attempts.ts';
import type { Claim } from '../queue/claim.ts';
import type { Queue } from '../queue/queue.ts';
import { takeTurn, type Turn } from '../queue/turn.ts';
import { attempt } from './attempt.ts';
import { Slots } from './slots.ts';

/** Commits wake the dispatcher; polling only covers for a lost signal. */
const POLL_MS = SECOND;
const AFTER_FAILURE_MS = 500;

/** The loop that turns due deliveries into requests, and their answers into records. */
export class Dispatcher {
  /** Told of each attempt once it is on record. */
  readonly observers: ((outcome: Outcome) => void)[] = [];
  readonly #queue: Queue;
  readonly #client: OutboundClient;
  readonly #log: Logger;
  readonly #slots = new Slots();
  #ended: Outcome[] = [];
  #overdue: number[] = [];
  #loop: Promise<void> | undefined;
  #stopping = false;
  #woken = false;
  #endRest: (() => void) | undefined;

  constructor(queue: Queue, client: OutboundClient, log: Logger) {
    this.#queue = queue;
    this.#client = client;
    this.#log = log;
  }

  async start(): Promise<void> {
    await this.#queue.db.onWork(() => this.wake());
    this.#loop = this.#run();
  }

  wake(): void {
    this.#woken = true;
    this.#endRest?.();
  }

  /** Claims no more, and resolves when the attempts under way have ended and are on record. */
  async stop(): Promise<void> {
    this.#stopping = true;
    this.wake();
    await this.#loop;
    await this.#queue.tally
      .flush(this.#queue.db)
      .catch((err) => this.#log.warn({ err }, 'could not save chart counts'));
  }

  async #run(): Promise<void> {
    while (!this.#stopping || !this.#slots.idle || this.#ended.length > 0) {
      try {
        const { nextDueAt, claims } = await this.#turn();
        const untilDue =
          nextDueAt === null || this.#stopping ? POLL_MS : nextDueAt - this.#queue.db.clock.now();
        // Something that is due but gave no claim is held by another node, which deserves a moment.
        if (untilDue > 0 || claims.length === 0) await this.#rest(Math.min(untilDue, POLL_MS));
      } catch (err) {
        this.#log.error({ err }, 'could not use the queue; trying again');
        // Whoever runs next rescues what could not be recorded.
        if (this.#stopping && this.#slots.idle) return;
        await new Promise((resolve) => setTimeout(resolve, AFTER_FAILURE_MS));
      }
    }
  }

  async #turn(): Promise<Turn> {
    const outcomes: Outcome[] = [];
    const turn = await this.#queue.db
      .write((tx) => {
        this.#woken = false;
        outcomes.push(...this.#ended.splice(0));
        const admit = this.#stopping ? null : this.#slots.admitter();
        return takeTurn(this.#queue, tx, { outcomes, waitFor: this.#overdue, admit });
      })
      .catch((error: unknown) => {
        this.#ended = [...outcomes, ...this.#ended];
        throw error;
      });
    this.#overdue = turn.overdue;
    for (const claim of turn.claims) void this.#send(claim);
    for (const outcome of turn.settled) this.#count(outcome);
    return turn;
  }

  async #send(claim: Claim): Promise<void> {
    this.#slots.take(claim);
    const result = await attempt(this.#client, claim, this.#queue.db.clock.now());
    this.#slots.release(claim);
    this.#ended.push({ lease: claim, result });
    this.wake();
  }

  #count(outcome: Outcome): void {
    const { startedAt, durationMs, error } = outcome.result;
    this.#queue.tally.add(outcome.lease.webhookNo, startedAt, error ? 'failed' : 'succeeded', durationMs);
    for (const observer of this.observers) observer(outcome);
  }

  async #rest(ms: number): Promise<void> {
    if (this.#woken || (this.#stopping && this.#slots.idle)) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, Math.max(ms, 1));
    this.#endRest = resolve;
    await promise;
    this.#endRest = undefined;
    clearTimeout(timer);
  }
}
