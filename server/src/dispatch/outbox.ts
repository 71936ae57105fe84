import type { OutboundClient } from '../outbound/client.ts';
import { SECOND } from '../platform/clock.ts';
import { AHEAD_HOLD_MS, LEASE_MS } from '../queue/lease-times.ts';
import { attempt, type Sendable } from './attempt.ts';
import { monotonicNow, type Destination, type Parcel, type Report, type Shipment } from './messages.ts';

const ATTEMPT_MS = 5 * SECOND;
/** While a webhook has more to send, its results gather this long, so that they are recorded in few transactions. */
const GATHER_MS = 8;
/** After this many failures in a row, what was claimed ahead goes back to the queue, which decides what follows. */
const MAX_FAILURES = 8;

/** Answers are read between this many starts, so that their connections are reused rather than more being opened. */
const STARTS_AT_ONCE = 32;

interface Job extends Sendable {
  ticket: number;
  leasedUntil: number;
}

interface Gate {
  webhookNo: number;
  destination: Destination;
  sending: number;
  failures: number;
  /** Claimed ahead, oldest first. */
  waiting: Job[];
}

/** Sends claimed deliveries, no more of a webhook's at once than its concurrency. Runs on the sending thread. */
export class Outbox {
  readonly #client: OutboundClient;
  readonly #report: (reports: Report[]) => void;
  readonly #gates = new Map<number, Gate>();
  readonly #unopened: [Parcel, bodies: Buffer[]][] = [];
  #reports: Report[] = [];
  #clockOffset = 0;
  #soon: NodeJS.Immediate | undefined;
  #later: NodeJS.Timeout | undefined;

  constructor(client: OutboundClient, report: (reports: Report[]) => void) {
    this.#client = client;
    this.#report = report;
  }

  accept({ clockOffset, bodies, parcels }: Shipment): void {
    this.#clockOffset = clockOffset;
    const bytes = bodies.map((body) => Buffer.from(body));
    const wasEmpty = this.#unopened.length === 0;
    for (const parcel of parcels) this.#unopened.push([parcel, bytes]);
    if (wasEmpty) this.#openSome();
  }

  #openSome(): void {
    for (let started = 0; started < STARTS_AT_ONCE && this.#unopened.length > 0;) {
      started += this.#open(...this.#unopened.shift()!);
    }
    if (this.#unopened.length > 0) setImmediate(() => this.#openSome());
  }

  /** Says how many requests it started. */
  #open({ webhookNo, leasedUntil, deliveries, ...destination }: Parcel, bodies: Buffer[]): number {
    const gate = this.#gates.get(webhookNo) ?? {
      webhookNo,
      destination,
      sending: 0,
      failures: 0,
      waiting: [],
    };
    const before = gate.sending;
    gate.destination = destination;
    this.#gates.set(webhookNo, gate);
    this.#sendWaiting(gate);
    for (const [ticket, no, event, eventId, body] of deliveries) {
      const job = { ticket, no, event, eventId, body: bodies[body]!, leasedUntil };
      if (gate.sending < destination.concurrency) this.#start(gate, job, this.#now());
      else gate.waiting.push(job);
    }
    if (gate.waiting.length > 0) setTimeout(() => this.#sendWaiting(gate), AHEAD_HOLD_MS + 1).unref();
    this.#closeIfIdle(gate);
    return gate.sending - before;
  }

  #now(): number {
    return Math.floor(monotonicNow() + this.#clockOffset);
  }

  #sendWaiting(gate: Gate): void {
    const now = this.#now();
    for (let job = gate.waiting[0]; job; job = gate.waiting[0]) {
      const stale = now >= job.leasedUntil - LEASE_MS + AHEAD_HOLD_MS || gate.failures >= MAX_FAILURES;
      if (!stale && gate.sending >= gate.destination.concurrency) return;
      gate.waiting.shift();
      if (stale) this.#add([job.ticket, null], true);
      else this.#start(gate, job, now);
    }
  }

  #start(gate: Gate, job: Job, now: number): void {
    // After a stall, another node could take this delivery over while its request is still under way.
    if (now + ATTEMPT_MS > job.leasedUntil) return this.#add([job.ticket, null], true);
    gate.sending++;
    void attempt(this.#client, gate.destination, job, now).then((result) => {
      gate.sending--;
      gate.failures = result.error ? gate.failures + 1 : 0;
      this.#sendWaiting(gate);
      this.#add([job.ticket, result], gate.waiting.length === 0);
      this.#closeIfIdle(gate);
    });
  }

  #closeIfIdle(gate: Gate): void {
    if (gate.sending === 0) this.#gates.delete(gate.webhookNo);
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
