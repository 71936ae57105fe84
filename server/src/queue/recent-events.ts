import { SECOND } from '../platform/clock.ts';
import type { Utf8 } from '../platform/utf8.ts';

/** What is sent of an event. */
export interface SentEvent {
  no: number;
  id: string;
  type: string;
  createdAt: number;
  traceparent: string | null;
  data: Utf8;
}

const MAX_BYTES = 16 * 1024 * 1024;
const BYTES_BESIDE_DATA = 300;
const KEPT_MS = SECOND;

/** Events that were appended together. */
interface Run {
  nos: number[];
  bytes: number;
  /** How many of them have deliveries that are yet to be claimed. */
  left: number;
  keptUntil: number;
}

/** Data that is a view of its request keeps all of that in memory. */
function memoryOf(events: SentEvent[]): number {
  let bytes = events.length * BYTES_BESIDE_DATA;
  let previous: ArrayBufferLike | undefined;
  for (const { data } of events) {
    if (typeof data === 'string') bytes += data.length;
    else if (data.buffer !== previous) bytes += (previous = data.buffer).byteLength;
  }
  return bytes;
}

/**
 * The events that this node has just appended, so that their first claims needn't read them back. It can't go stale: an
 * event never changes, a number is never used twice, and an event that is gone has no delivery left to claim.
 */
export class RecentEvents {
  readonly #known = new Map<number, SentEvent & { claimsLeft: number; run: Run }>();
  /** Oldest first. */
  readonly #runs = new Set<Run>();
  #bytes = 0;

  add(events: (SentEvent & { fanOut: number })[]): void {
    const now = performance.now();
    for (const run of this.#runs) {
      if (run.keptUntil > now) break;
      this.#drop(run);
    }
    const bytes = memoryOf(events);
    // The oldest are claimed first, so they stay.
    if (this.#bytes + bytes > MAX_BYTES) return;

    const run: Run = { nos: [], bytes, left: 0, keptUntil: now + KEPT_MS };
    for (const { no, id, type, createdAt, traceparent, data, fanOut } of events) {
      if (fanOut === 0) continue;
      this.#known.set(no, { no, id, type, createdAt, traceparent, data, claimsLeft: fanOut, run });
      run.left = run.nos.push(no);
    }
    if (run.left === 0) return;
    this.#runs.add(run);
    this.#bytes += bytes;
  }

  /** For one claim. */
  take(no: number): SentEvent | undefined {
    const event = this.#known.get(no);
    if (event && --event.claimsLeft === 0 && --event.run.left === 0) this.#drop(event.run);
    return event;
  }

  #drop(run: Run): void {
    for (const no of run.nos) this.#known.delete(no);
    this.#runs.delete(run);
    this.#bytes -= run.bytes;
  }
}
