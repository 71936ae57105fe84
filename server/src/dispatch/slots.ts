import type { Admit, Claim } from '../queue/claim.ts';

/** The requests that one node keeps in flight. A large body counts as several, which bounds their memory too. */
const CAPACITY = 4096;
const BYTES_PER_SLOT = 32 * 1024;
/** What a webhook may always have in flight, however full the node is. */
const GUARANTEED = 4;

function adjust<Key>(counts: Map<Key, number>, key: Key, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}

/**
 * Shares this node's capacity between users and webhooks. A webhook may grow only while what it and its user hold
 * together stays below what is free. However many hang, room is left for a newcomer, and the greedy level out.
 */
export class Slots {
  #held = 0;
  readonly #byUser = new Map<string, number>();
  readonly #byWebhook = new Map<number, number>();

  get idle(): boolean {
    return this.#held === 0;
  }

  /** For one turn. What it grants is only counted for good by `take`, once the claims are committed. */
  admitter(): Admit {
    let granted = 0;
    const grantedByUser = new Map<string, number>();
    return ({ userId, webhookNo }, wanted) => {
      const free = CAPACITY - this.#held - granted;
      const user = (this.#byUser.get(userId) ?? 0) + (grantedByUser.get(userId) ?? 0);
      const webhook = this.#byWebhook.get(webhookNo) ?? 0;
      const room = Math.max(Math.floor((free - user - webhook) / 3), GUARANTEED - webhook);
      const grant = Math.max(0, Math.min(wanted, room));
      granted += grant;
      adjust(grantedByUser, userId, grant);
      return grant;
    };
  }

  take(claim: Claim): void {
    this.#count(claim, 1);
  }

  release(claim: Claim): void {
    this.#count(claim, -1);
  }

  #count({ userId, webhookNo, body }: Claim, sign: number): void {
    const change = sign * Math.ceil(body.length / BYTES_PER_SLOT);
    this.#held += change;
    adjust(this.#byUser, userId, change);
    adjust(this.#byWebhook, webhookNo, change);
  }
}
