import { Worker } from 'node:worker_threads';
import { workerUrl } from '../platform/paths.ts';
import type { AttemptResult } from '../queue/attempts.ts';
import { START_WITHIN_MS } from '../queue/claim-limits.ts';
import type { Claim } from '../queue/claimed-events.ts';
import type { Queue } from '../queue/queue.ts';
import {
  monotonicNow,
  type Report,
  type SendBatch,
  type SenderSettings,
  type WebhookBatch,
} from './batches.ts';
import { packEvents } from './packed-events.ts';

export type SentClaim = Omit<Claim, 'event'>;

export interface Ended {
  lease: SentClaim;
  /** Null if it wasn't sent. */
  result: AttemptResult | null;
}

/**
 * Signing and HTTP run on a thread of their own. They overlap with the database's work, and a long transaction can't
 * make an attempt miss its deadline. If that thread fails, so does the process, and its leases are rescued.
 */
export class Sender {
  readonly #thread: () => Worker;
  readonly #warmUp: NodeJS.Timeout;
  readonly #queue: Queue;
  readonly #away = new Map<number, SentClaim>();
  #worker: Worker | undefined;
  #tickets = 0;

  constructor(settings: SenderSettings, queue: Queue, onEnded: (ended: Ended[]) => void) {
    this.#queue = queue;
    const onReports = (json: string) => {
      const ended = (JSON.parse(json) as Report[]).map(([ticket, result]) => {
        const lease = this.#away.get(ticket)!;
        this.#away.delete(ticket);
        return { lease, result };
      });
      onEnded(ended);
    };
    this.#thread = () =>
      (this.#worker ??= new Worker(workerUrl('sender'), { workerData: settings }).on('message', onReports));
    // Loading the thread would compete with start-up, so it waits a moment unless there is something to send.
    this.#warmUp = setTimeout(this.#thread, 1000);
  }

  get idle(): boolean {
    return this.#away.size === 0;
  }

  /** `currentAt` is a moment, by `monotonicNow()`, at which the claims' settings were known to be current. */
  send(claims: Claim[], currentAt: number): void {
    if (claims.length === 0) return;
    const now = monotonicNow();
    const steadyOffset = this.#queue.clock.now() - now;
    const { buffer: events, places } = packEvents(claims.map(({ event }) => event));
    const webhooks = new Map<number, WebhookBatch>();
    for (const claim of claims) {
      const { webhookNo, eventNo, revision, webhook } = claim;
      let batch = webhooks.get(webhookNo);
      if (!batch) {
        // Any later, and another node could take the delivery over while its request is still under way.
        const withinLease = claim.leasedUntil - webhook.timeoutMs - steadyOffset;
        const startBy = Math.min(currentAt + START_WITHIN_MS, withinLease);
        batch = { webhookNo, revision, settings: webhook.sendSettings, startBy, deliveries: [] };
        webhooks.set(webhookNo, batch);
      }
      // Tickets wrap long after any attempt has ended, and so stay small integers.
      this.#tickets = (this.#tickets + 1) % 2 ** 30;
      this.#away.set(this.#tickets, claim);
      batch.deliveries.push(this.#tickets, claim.no, places.get(eventNo)!);
      // Its data may be a view of a far larger request, which a slow attempt must not keep in memory.
      (claim as Partial<Claim>).event = undefined;
    }
    const clockOffset = this.#queue.db.clock.now() - now;
    this.#thread().postMessage(
      { clockOffset, events, webhooks: [...webhooks.values()] } satisfies SendBatch,
      [events],
    );
  }

  async close(): Promise<void> {
    clearTimeout(this.#warmUp);
    await this.#worker?.terminate();
  }
}
