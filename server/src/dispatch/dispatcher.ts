import { SECOND } from '../platform/clock.ts';
import type { Logger } from '../platform/logger.ts';
import type { Outcome } from '../queue/attempts.ts';
import { START_WITHIN_MS } from '../queue/claim-limits.ts';
import type { Claim } from '../queue/claimed-events.ts';
import { readLanes } from '../queue/lanes.ts';
import type { Queue } from '../queue/queue.ts';
import { takeTurn, type Turn } from '../queue/turn.ts';
import { monotonicNow, type SenderSettings } from './batches.ts';
import { NodeCapacity } from './node-capacity.ts';
import { Sender, type Ended } from './sender.ts';

/** Commits wake the dispatcher; polling only covers for a lost signal. */
const POLL_MS = SECOND;
const AFTER_FAILURE_MS = 500;
/** An answer that nothing waits for is recorded with the next turn that happens anyway, or after this long. */
const RECORD_WITHIN_MS = 5;
const MAX_REREADS = 3;

/** The loop that turns due deliveries into requests, and their answers into records. */
export class Dispatcher {
  readonly #queue: Queue;
  readonly #settings: SenderSettings;
  readonly #log: Logger;
  readonly #capacity = new NodeCapacity();
  /** Not yet on record. */
  #ended: Ended[] = [];
  /** Taken up by a turn that hasn't committed. */
  #recording: Ended[] = [];
  #overdue: number[] = [];
  /** Webhooks with deliveries that wait for an attempt to end. */
  readonly #backlogged = new Set<number>();
  #recordSoon: NodeJS.Timeout | undefined;
  #loop: Promise<void> | undefined;
  #stopping = false;
  #woken = false;
  #endRest: (() => void) | undefined;

  constructor(queue: Queue, settings: SenderSettings, log: Logger) {
    this.#queue = queue;
    this.#settings = settings;
    this.#log = log;
  }

  async start(): Promise<void> {
    await this.#queue.db.onWork(() => this.wake());
    const sender = new Sender(this.#settings, this.#queue, (ended) => {
      this.#ended.push(...ended);
      if (ended.some(({ lease }) => this.#backlogged.has(lease.webhookNo))) this.wake();
      else this.#recordSoon ??= setTimeout(() => this.wake(), RECORD_WITHIN_MS);
    });
    this.#loop = this.#run(sender).finally(() => sender.close());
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

  async #run(sender: Sender): Promise<void> {
    const isDone = () => this.#stopping && sender.idle && this.#ended.length + this.#recording.length === 0;
    while (!isDone()) {
      try {
        const { nextDueAt, claims } = await this.#turn(sender);
        const untilDue = nextDueAt === null || this.#stopping ? POLL_MS : nextDueAt - this.#queue.clock.now();
        // Something that is due but gave no claim is held by another node, which deserves a moment.
        if ((untilDue > 0 || claims.length === 0) && !isDone()) await this.#rest(Math.min(untilDue, POLL_MS));
      } catch (err) {
        this.#log.error({ err }, 'could not use the queue; trying again');
        // Whoever runs next rescues what could not be recorded.
        if (this.#stopping && sender.idle) return;
        await new Promise((resolve) => setTimeout(resolve, AFTER_FAILURE_MS));
      }
    }
  }

  async #turn(sender: Sender): Promise<Turn> {
    const turn = await takeTurn(this.#queue, () => {
      this.#woken = false;
      clearTimeout(this.#recordSoon);
      this.#recordSoon = undefined;
      for (const ended of this.#ended.splice(0)) {
        this.#capacity.release(ended);
        this.#recording.push(ended);
      }
      return {
        outcomes: this.#recording.filter((ended): ended is Ended & Outcome => ended.result !== null),
        unsent: this.#recording.filter(({ result }) => !result).map(({ lease }) => lease),
        waitFor: this.#overdue,
        capacity: this.#stopping ? null : this.#capacity.forTurn(),
      };
    });
    this.#recording = [];
    this.#overdue = turn.overdue;
    for (const { webhookNo, pending, inFlight } of turn.lanes) {
      if (inFlight > 0 && pending > inFlight) this.#backlogged.add(webhookNo);
      else this.#backlogged.delete(webhookNo);
    }
    for (const claim of turn.claims) this.#capacity.take(claim);
    for (const outcome of turn.settled) this.#count(outcome);
    await this.#send(sender, turn.claims, monotonicNow() - (performance.now() - turn.heldAt));
    return turn;
  }

  /** While a slow commit was being answered, a webhook may have been changed. Its claims then go back unsent. */
  async #send(sender: Sender, claims: Claim[], currentAt: number, rereads = 0): Promise<void> {
    const now = monotonicNow();
    if (claims.length === 0 || now - currentAt < START_WITHIN_MS / 2) return sender.send(claims, currentAt);
    // A database that is always this slow must not stop all sending.
    if (rereads === MAX_REREADS) return sender.send(claims, now);
    const webhookNos = [...new Set(claims.map(({ webhookNo }) => webhookNo))];
    const lanes = await readLanes(this.#queue.db, webhookNos).catch(() => undefined);
    const { current = [], stale = [] } = Object.groupBy(claims, ({ webhookNo, revision }) =>
      lanes?.get(webhookNo)?.revision === revision ? 'current' : 'stale',
    );
    for (const lease of stale) this.#ended.push({ lease, result: null });
    if (stale.length > 0) this.wake();
    return this.#send(sender, current, now, rereads + 1);
  }

  #count(outcome: Outcome): void {
    const { startedAt, durationMs, error } = outcome.result;
    this.#queue.tally.add(outcome.lease.webhookNo, startedAt, error ? 'failed' : 'succeeded', durationMs);
    for (const observer of this.#queue.observers) observer(outcome);
  }

  async #rest(ms: number): Promise<void> {
    if (this.#woken) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, Math.max(ms, 1));
    this.#endRest = resolve;
    await promise;
    this.#endRest = undefined;
    clearTimeout(timer);
  }
}
