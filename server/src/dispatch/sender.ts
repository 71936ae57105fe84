import { Worker } from 'node:worker_threads';
import type { Clock } from '../platform/clock.ts';
import { workerUrl } from '../platform/paths.ts';
import type { AttemptResult } from '../queue/attempts.ts';
import type { Claim } from '../queue/claim.ts';
import { monotonicNow, type Parcel, type Report, type SenderSettings, type Shipment } from './messages.ts';

export interface Ended {
  lease: Claim;
  /** Null if it wasn't sent. */
  result: AttemptResult | null;
}

/**
 * Signing and HTTP run on a thread of their own. They overlap with the database's work, and a long transaction can't
 * make an attempt miss its deadline. If that thread fails, so does the process, and its leases are rescued.
 */
export class Sender {
  readonly #worker: Worker;
  readonly #clock: Clock;
  readonly #away = new Map<number, Claim>();
  #tickets = 0;

  constructor(settings: SenderSettings, clock: Clock, onEnded: (ended: Ended[]) => void) {
    this.#clock = clock;
    this.#worker = new Worker(workerUrl('sender'), { workerData: settings });
    this.#worker.on('message', (json: string) => {
      const ended = (JSON.parse(json) as Report[]).map(([ticket, result]) => {
        const lease = this.#away.get(ticket)!;
        this.#away.delete(ticket);
        return { lease, result };
      });
      onEnded(ended);
    });
  }

  get idle(): boolean {
    return this.#away.size === 0;
  }

  send(claims: Claim[]): void {
    if (claims.length === 0) return;
    const bodies: string[] = [];
    const positions = new Map<number, number>();
    const parcels = new Map<number, Parcel>();
    for (const claim of claims) {
      const { webhookNo, eventNo, leasedUntil } = claim;
      let parcel = parcels.get(webhookNo);
      if (!parcel) {
        const { url, keys, headers, concurrency } = claim.endpoint;
        parcels.set(
          webhookNo,
          (parcel = { webhookNo, leasedUntil, url, keys, headers, concurrency, deliveries: [] }),
        );
      }
      let body = positions.get(eventNo);
      if (body === undefined) positions.set(eventNo, (body = bodies.push(claim.body) - 1));
      // Tickets wrap long after any attempt has ended, and so stay small integers.
      this.#tickets = (this.#tickets + 1) % 2 ** 30;
      this.#away.set(this.#tickets, claim);
      parcel.deliveries.push([this.#tickets, claim.no, claim.event, claim.eventId, body]);
    }
    const clockOffset = this.#clock.now() - monotonicNow();
    this.#worker.postMessage({ clockOffset, bodies, parcels: [...parcels.values()] } satisfies Shipment);
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }
}
