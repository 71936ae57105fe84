import { EventEmitter, once } from 'node:events';
import type { Tally } from './receiver-protocol.ts';

const PATIENCE_SECONDS = 20;

export interface ReceiverLink {
  /** @param secrets by path */
  expect(secrets: Record<string, string>): Promise<unknown>;
  tally(): Promise<Tally>;
}

/** A group of the receiver's endpoints, and the account of what must arrive at them. */
export class Sink {
  /** Deliveries that the system was asked for. */
  expected = 0;
  readonly #base: string;
  readonly #link: ReceiverLink;
  readonly #progress = new EventEmitter().setMaxListeners(0);
  #arrived = 0;
  #endpoints = 0;

  constructor(base: string, link: ReceiverLink) {
    this.#base = base;
    this.#link = link;
  }

  newUrl(): string {
    return `${this.#base}/${this.#endpoints++}`;
  }

  async trust(webhooks: { url: string; secret: string }[]): Promise<void> {
    await this.#link.expect(
      Object.fromEntries(webhooks.map(({ url, secret }) => [new URL(url).pathname, secret])),
    );
  }

  noteArrivals(arrived: number): void {
    this.#arrived = arrived;
    this.#progress.emit('arrival');
  }

  get backlog(): number {
    return this.expected - this.#arrived;
  }

  async untilBacklogIsAtMost(limit: number): Promise<void> {
    while (this.backlog > limit) {
      await once(this.#progress, 'arrival', { signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000) }).catch(
        () => {
          throw new Error(`${this.backlog} deliveries are missing, and none came for ${PATIENCE_SECONDS} s`);
        },
      );
    }
  }

  /** Waits for all that is expected. Anything lost, repeated, surplus or badly signed voids the run. */
  async drain(): Promise<Tally> {
    await this.untilBacklogIsAtMost(0);
    const tally = await this.#link.tally();
    if (tally.forged > 0) throw new Error(`${tally.forged} sampled signatures were wrong`);
    if (tally.repeats > 0) throw new Error(`${tally.repeats} deliveries came twice`);
    if (tally.arrived > this.expected)
      throw new Error(`${tally.arrived} deliveries came, not ${this.expected}`);
    return tally;
  }
}
