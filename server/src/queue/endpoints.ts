import { signingKey, type SigningKey } from '@pagedrop/shared/signing';
import { LRUCache } from 'lru-cache';
import type { Transaction } from '../db/database.ts';
import { Webhook } from '../db/entities/webhooks.ts';
import type { SecretBox } from '../platform/secret-box.ts';
import { compileMatcher, type Matcher } from './matching.ts';
import { retryDelays } from './retry-policy.ts';

/** A webhook's settings, made ready for sending. */
export interface Endpoint extends Pick<
  Webhook,
  'url' | 'ordered' | 'concurrency' | 'receipts' | 'historyLimit'
> {
  active: boolean;
  deleted: boolean;
  rateLimit: number | null;
  /** Milliseconds before each retry. Empty for a single-attempt webhook. */
  retryDelays: number[];
  wants: Matcher;
  keys: { body: SigningKey; standard: SigningKey[] };
  /** Names and values in turn. */
  headers: string[];
}

export function compileEndpoint(webhook: Webhook, secrets: SecretBox): Endpoint {
  const old = signingKey(secrets.open(webhook.secret));
  const staged = webhook.rotation ? signingKey(secrets.open(webhook.rotation.secret)) : undefined;
  return {
    url: webhook.url,
    ordered: webhook.ordered,
    concurrency: webhook.concurrency,
    receipts: webhook.receipts,
    historyLimit: webhook.historyLimit,
    active: !webhook.disabledReason && !webhook.deleted,
    deleted: webhook.deleted,
    rateLimit: webhook.rateLimit ?? null,
    retryDelays: retryDelays(webhook.retry),
    wants: compileMatcher(webhook.events, webhook.filter ?? null),
    keys: {
      body: staged && webhook.rotation?.stage === 'activated' ? staged : old,
      standard: staged ? [old, staged] : [old],
    },
    headers: Object.entries(webhook.headers).flatMap(([name, sealed]) => [name, secrets.open(sealed)]),
  };
}

interface Versioned {
  webhookNo: number;
  revision: string;
}

/** Never stale: each use presents the revision that it has just read from the database. */
export class EndpointCache {
  readonly #secrets: SecretBox;
  readonly #known = new LRUCache<number, { revision: string; endpoint: Endpoint }>({ max: 20_000 });

  constructor(secrets: SecretBox) {
    this.#secrets = secrets;
  }

  async load(tx: Transaction, lanes: Versioned[]): Promise<Map<number, Endpoint>> {
    const endpoints = new Map<number, Endpoint>();
    const stale = new Map<number, string>();
    for (const { webhookNo, revision } of lanes) {
      const known = this.#known.get(webhookNo);
      if (known?.revision === revision) endpoints.set(webhookNo, known.endpoint);
      else stale.set(webhookNo, revision);
    }
    if (stale.size === 0) return endpoints;

    for (const webhook of await tx.em.find(
      Webhook,
      { no: [...stale.keys()] },
      { disableIdentityMap: true },
    )) {
      const endpoint = compileEndpoint(webhook, this.#secrets);
      this.#known.set(webhook.no, { revision: stale.get(webhook.no)!, endpoint });
      endpoints.set(webhook.no, endpoint);
    }
    return endpoints;
  }
}
