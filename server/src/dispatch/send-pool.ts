import { LRUCache } from 'lru-cache';
import type { OutboundClient } from '../outbound/client.ts';
import { bareFailure, type AttemptResult } from '../queue/attempts.ts';
import type { SentEvent } from '../queue/recent-events.ts';
import type { SendSettings } from '../queue/webhook-cache.ts';
import { attempt, type Attemptable, type SendingWebhook } from './attempt.ts';
import { monotonicNow, type Report, type SendBatch, type WebhookBatch } from './batches.ts';
import { unpackEvent } from './packed-events.ts';
import { startRendering } from './rendered-bodies.ts';
import { formats } from '../formats/index.ts';
import { toSigner } from '../formats/request.ts';

/** While a webhook has much more to send, its results gather this long, so that they are recorded in few transactions. */
const GATHER_MS = 8;
/** After this many failures in a row, what was claimed ahead goes back to the queue, which decides what follows. */
const MAX_FAILURES = 8;
/**
 * Answers are read between this many starts. So when this thread is the limit, work waits as jobs, which are cheap,
 * rather than as open requests, each with a connection of its own.
 */
const STARTS_AT_ONCE = 32;

/** How many waiting deliveries a template renders together. The next are started when half of them are left. */
const RENDER_AHEAD = 192;

class Job implements Attemptable {
  readonly ticket: number;
  readonly no: number;
  readonly webhookNo: number;
  readonly startBy: number;
  isRendering = false;
  /** Its event is packed until it is needed. */
  #event: SentEvent | Buffer;
  readonly #place: number;

  constructor({ webhookNo, startBy, deliveries }: WebhookBatch, at: number, events: Buffer) {
    this.ticket = deliveries[at]!;
    this.no = deliveries[at + 1]!;
    this.webhookNo = webhookNo;
    this.startBy = startBy;
    this.#event = events;
    this.#place = deliveries[at + 2]!;
  }

  get event(): SentEvent {
    return this.#event instanceof Buffer
      ? (this.#event = unpackEvent(this.#event, this.#place))
      : (this.#event as SentEvent);
  }
}

/** A webhook that has requests in flight. */
interface Busy {
  webhookNo: number;
  webhook: SendingWebhook;
  sending: number;
  failures: number;
  /** Claimed ahead, oldest first. */
  waiting: Job[];
}

/** Left to end the process, a fault that one event or answer brings about would do so again after every restart. */
const faultOf = (cause: unknown, startedAt: number) =>
  bareFailure('connection', `PageDrop could not complete this attempt: ${String(cause)}`, startedAt);

/** Tenants are outsiders, so their requests go by other target rules. */
export type Clients = Record<'own' | 'tenant', OutboundClient>;

/** Sends claimed deliveries, no more of a webhook's at once than its concurrency. Runs on the sending thread. */
export class SendPool {
  readonly #clients: Clients;
  readonly #report: (reports: Report[]) => void;
  readonly #busy = new Map<number, Busy>();
  readonly #prepared = new LRUCache<number, { revision: string; webhook: SendingWebhook }>({ max: 10_000 });
  /** Those that could start a request, and wait for their turn. */
  readonly #ready = new Set<Busy>();
  #starts = 0;
  #reports: Report[] = [];
  #clockOffset = 0;
  #soon: NodeJS.Immediate | undefined;
  #later: NodeJS.Timeout | undefined;

  constructor(clients: Clients, report: (reports: Report[]) => void) {
    this.#clients = clients;
    this.#report = report;
  }

  accept({ clockOffset, events, webhooks }: SendBatch): void {
    this.#clockOffset = clockOffset;
    const bytes = Buffer.from(events);
    for (const batch of webhooks) this.#open(batch, bytes);
  }

  #prepare({ webhookNo, revision, settings }: WebhookBatch): SendingWebhook {
    const known = this.#prepared.get(webhookNo);
    if (known?.revision === revision) return known.webhook;
    const webhook = toSigner(JSON.parse(settings) as SendSettings);
    this.#prepared.set(webhookNo, { revision, webhook });
    return webhook;
  }

  #open(batch: WebhookBatch, events: Buffer): void {
    const { webhookNo, startBy, deliveries } = batch;
    const webhook = this.#prepare(batch);
    const busy = this.#busy.get(webhookNo) ?? { webhookNo, webhook, sending: 0, failures: 0, waiting: [] };
    busy.webhook = webhook;
    // The queue has heard of the failures by now, or will before it claims ahead again.
    if (busy.waiting.length === 0) busy.failures = 0;
    for (let at = 0; at < deliveries.length; at += 3) busy.waiting.push(new Job(batch, at, events));
    this.#busy.set(webhookNo, busy);
    this.#sendWaiting(busy);
    if (busy.waiting.length > 0)
      setTimeout(() => this.#sendWaiting(busy), startBy - monotonicNow() + 1).unref();
  }

  #sendWaiting(busy: Busy): void {
    const now = monotonicNow();
    for (let job = busy.waiting[0]; job; job = busy.waiting[0]) {
      const handBack = now >= job.startBy || busy.failures >= MAX_FAILURES;
      if (!handBack && busy.sending >= busy.webhook.concurrency) return this.#renderAhead(busy, now);
      if (!handBack && this.#starts >= STARTS_AT_ONCE) return void this.#ready.add(busy);
      busy.waiting.shift();
      if (handBack) this.#add([job.ticket, null], true);
      else this.#start(busy, job, Math.floor(now + this.#clockOffset));
    }
    if (busy.sending === 0 && this.#busy.get(busy.webhookNo) === busy) this.#busy.delete(busy.webhookNo);
  }

  #nextRound(): void {
    this.#starts = 0;
    for (const busy of this.#ready) {
      if (this.#starts >= STARTS_AT_ONCE) return;
      this.#ready.delete(busy);
      this.#sendWaiting(busy);
    }
  }

  #renderAhead({ webhook, waiting }: Busy, now: number): void {
    if (formats[webhook.format].template === 'none') return;
    if (waiting[Math.min(RENDER_AHEAD / 2, waiting.length - 1)]!.isRendering) return;
    for (const job of waiting.slice(0, RENDER_AHEAD)) {
      if (!job.isRendering) startRendering(webhook, job, Math.floor(now + this.#clockOffset));
      job.isRendering = true;
    }
  }

  #start(busy: Busy, job: Job, wallTime: number): void {
    const { webhook } = busy;
    busy.sending++;
    if (this.#starts++ === 0) setImmediate(() => this.#nextRound());
    const end = (result: AttemptResult | null) => {
      busy.sending--;
      // Asked to slow down, nothing more goes out until the queue allows it.
      if (result?.error === 'rate_limited') busy.failures = MAX_FAILURES;
      else if (result && result.error !== 'template') busy.failures = result.error ? busy.failures + 1 : 0;
      this.#sendWaiting(busy);
      this.#add([job.ticket, result], busy.waiting.length <= webhook.concurrency);
    };
    const client = this.#clients[webhook.tenant === null ? 'own' : 'tenant'];
    attempt(client, webhook, job, wallTime).then(end, (error) => end(faultOf(error, wallTime)));
  }

  #add(report: Report, urgent: boolean): void {
    this.#reports.push(report);
    if (urgent) this.#soon ??= setImmediate(() => this.#flush());
    else this.#later ??= setTimeout(() => this.#flush(), GATHER_MS);
  }

  #flush(): void {
    clearImmediate(this.#soon);
    clearTimeout(this.#later);
    this.#soon = this.#later = undefined;
    this.#report(this.#reports);
    this.#reports = [];
  }
}
