import { LRUCache } from 'lru-cache';
import type { Capacity } from '../queue/claim-limits.ts';
import type { Ended, SentClaim } from './sender.ts';

/** The claims that one node holds. A large body counts as several, which bounds their memory too. */
const CAPACITY = 4096;
const BYTES_PER_SLOT = 32 * 1024;
/** What a webhook may always have in flight, however full the node is. */
const GUARANTEED = 4;
/** How much sending time is claimed ahead for a quick endpoint: enough to bridge a turn, and the wait for one. */
const AHEAD_MS = 40;

/**
 * Requests to endpoints that hang, or haven't answered yet, each need a new connection. The node starts one of those a
 * millisecond, after a first burst: thousands that began together would time out together, and stall all other sending.
 */
const UNPROVEN_BURST = 32;

const slotsOf = ({ size }: SentClaim) => Math.ceil(size / BYTES_PER_SLOT);

function adjust<Key>(counts: Map<Key, number>, key: Key, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}

/**
 * Shares this node's capacity between tenants and webhooks. A webhook may grow only while what it and its tenant hold
 * together stays below what is free. However many hang, room is left for a newcomer, and the greedy level out.
 */
export class NodeCapacity {
  #held = 0;
  /** When the requests to such endpoints started so far will have had their millisecond each. */
  #unprovenUntil = 0;
  readonly #byTenant = new Map<number, number>();
  readonly #byWebhook = new Map<number, number>();
  readonly #leases = new Map<number, number>();
  /** Moving averages of each webhook's attempts: how long they take, and how many slots. */
  readonly #paces = new LRUCache<number, { ms: number; slots: number }>({ max: 20_000 });

  /** For one turn. What it grants is only counted for good by `take`, once the claims are committed. */
  forTurn(): Capacity {
    let granted = 0;
    const grantedByTenant = new Map<number, number>();
    return {
      leases: (webhookNo) => this.#leases.get(webhookNo) ?? 0,
      roundsAhead: (webhookNo) =>
        Math.floor(AHEAD_MS / Math.max(1, this.#paces.get(webhookNo)?.ms ?? Infinity)),
      admit: ({ tenantNo, webhookNo }, wanted) => {
        const free = CAPACITY - this.#held - granted;
        const tenant = (this.#byTenant.get(tenantNo) ?? 0) + (grantedByTenant.get(tenantNo) ?? 0);
        const webhook = this.#byWebhook.get(webhookNo) ?? 0;
        const pace = this.#paces.peek(webhookNo);
        const share = Math.floor((free - tenant - webhook) / 3 / (pace?.slots ?? 1));
        let grant = Math.max(0, Math.min(wanted, Math.max(share, GUARANTEED - webhook)));
        if (!pace) grant = this.#ration(grant, webhook === 0 ? 1 : 0);
        granted += grant;
        adjust(grantedByTenant, tenantNo, grant);
        return grant;
      },
    };
  }

  take(claim: SentClaim): void {
    this.#count(claim, 1);
  }

  release({ lease, result }: Ended): void {
    this.#count(lease, -1);
    const pace = this.#paces.peek(lease.webhookNo);
    // A slow template or a busy node shows in claims that come back unsent, not in the time of its attempts.
    if (!result && pace) pace.ms += (AHEAD_MS - pace.ms) / 32;
    if (!result || result.error === 'template') return;
    if (result.error === 'timeout') this.#paces.delete(lease.webhookNo);
    else if (!pace) this.#paces.set(lease.webhookNo, { ms: result.durationMs, slots: slotsOf(lease) });
    else {
      pace.ms += (result.durationMs - pace.ms) / 32;
      pace.slots += (slotsOf(lease) - pace.slots) / 32;
    }
  }

  #ration(wanted: number, atLeast: number): number {
    const now = performance.now();
    this.#unprovenUntil = Math.max(this.#unprovenUntil, now - UNPROVEN_BURST);
    const rationed = Math.min(wanted, Math.floor(now - this.#unprovenUntil));
    this.#unprovenUntil += rationed;
    return Math.max(rationed, Math.min(wanted, atLeast));
  }

  #count(claim: SentClaim, sign: number): void {
    const { tenantNo, webhookNo } = claim;
    const change = sign * slotsOf(claim);
    this.#held += change;
    adjust(this.#byTenant, tenantNo, change);
    adjust(this.#byWebhook, webhookNo, change);
    adjust(this.#leases, webhookNo, sign);
  }
}
