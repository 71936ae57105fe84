import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import type { Language } from '../../formats/format.ts';
import type { FormatName } from '../../formats/index.ts';
import { time, wholeNumber } from './columns.ts';

export type Filter = Record<string, (string | number | boolean | null)[]>;

export const disabledReasons = ['paused', 'suspended', 'gone', 'failing'] as const;
export type DisabledReason = (typeof disabledReasons)[number];

export interface Rotation {
  /** Sealed. */
  secret: string;
  stage: 'staged' | 'activated';
  startedAt: number;
  /** When and how the receiver last showed that it holds the new secret. */
  proof: { at: number; by: 'receipt' | 'check' } | null;
}

export const Webhook = defineEntity({
  name: 'Webhook',
  properties: {
    no: wholeNumber().primary().autoincrement(false),
    workspaceNo: wholeNumber(),
    tenantNo: wholeNumber().index(),
    createdAt: time(),
    /** Goes up whenever the same delivery would be addressed or signed differently. */
    version: wholeNumber().default(0),
    url: p.text(),
    description: p.text(),
    events: p.json<string[]>(),
    /** Null while the webhook is active. */
    disabledReason: p.text().$type<DisabledReason>().nullable(),
    disabledAt: time().nullable(),
    retry: p.json<boolean | number[]>(),
    ordered: p.boolean(),
    concurrency: wholeNumber(),
    rateLimit: p.double().$type<number>().nullable(),
    filter: p.json<Filter>().nullable(),
    /** Values are sealed. */
    headers: p.json<Record<string, string>>(),
    receipts: p.boolean(),
    /** Null keeps deliveries as long as their events. */
    historyLimit: wholeNumber().nullable(),
    timeoutSeconds: wholeNumber().default(5),
    headerPrefix: p.text().$type<'svix'>().nullable(),
    format: p.text().$type<FormatName>().default('pagedrop'),
    template: p.text().nullable(),
    language: p.text().$type<Language>().nullable(),
    /** Sealed. */
    chatSecret: p.text().nullable(),
    /** A URL that is a credential. `url` then holds it masked. */
    sealedUrl: p.text().nullable(),
    pull: p.boolean().default(false),
    /** Until then a consumer is waiting in a pull, or is about to start its next. */
    connectedUntil: time().nullable(),
    /** Sealed. During a rotation, the old secret. */
    secret: p.text(),
    secretCreatedAt: time(),
    rotation: p.json<Rotation>().nullable(),
    /** The findings of the latest endpoint check, as JSON text. */
    lastCheck: p.text().nullable(),
    /** Set at once by a delete. The row goes when its deliveries have been swept away. */
    deleted: p.boolean().default(false),
  },
  indexes: [{ properties: ['workspaceNo', 'no'] }],
});
export type Webhook = InferEntity<typeof Webhook>;

/**
 * How a webhook addressed and signed its requests before a change. An attempt records only its version, and its
 * request is made again from this when somebody reads it, which keeps the log small.
 */
export const WebhookVersion = defineEntity({
  name: 'WebhookVersion',
  properties: {
    webhookNo: wholeNumber().primary(),
    version: wholeNumber().primary(),
    sealed: p.text(),
  },
});

/** The `Idempotency-Key` that a webhook was created with. It outlives the webhook, so that no repeat brings that back. */
export const WebhookKey = defineEntity({
  name: 'WebhookKey',
  properties: {
    tenantNo: wholeNumber().primary(),
    name: p.text().primary(),
    webhookNo: wholeNumber(),
  },
});

/** Attempts counted by period, outcome and duration. */
export const AttemptCount = defineEntity({
  name: 'AttemptCount',
  properties: {
    webhookNo: wholeNumber().primary(),
    periodMs: wholeNumber().primary(),
    startsAt: time().primary(),
    outcome: p.text().$type<'succeeded' | 'failed' | 'skipped'>().primary(),
    durationBin: wholeNumber().primary(),
    total: wholeNumber(),
  },
  indexes: [{ properties: ['periodMs', 'startsAt'] }],
});
