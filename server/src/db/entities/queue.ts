import { defineEntity, p } from '@mikro-orm/core';
import { time, wholeNumber } from './columns.ts';

/**
 * A webhook's row in the queue. Whoever changes a webhook or its deliveries holds the lock on it.
 * Times that schedule something are by the steady clock.
 */
export const Lane = defineEntity({
  name: 'Lane',
  properties: {
    webhookNo: wholeNumber().primary().autoincrement(false),
    workspaceNo: wholeNumber(),
    tenantNo: wholeNumber().index(),
    /** Changes with the webhook's settings, which tells every node that its copy is stale. */
    revision: p.text(),
    /** Nothing can be claimed before this. Null while nothing waits, or while every slot is taken. */
    dueAt: time().nullable(),
    /** Every delivery below this number that is due at once has been leased. */
    untriedFrom: wholeNumber().default(0),
    /** No retry is due before this. Null if none waits. */
    retryAt: time().nullable(),
    /** While a changed retry schedule is being applied, the delivery number that is next. */
    rescheduleFrom: wholeNumber().nullable(),
    /** When to remove deliveries, because they are past the history limit or the webhook is deleted. */
    pruneAt: time().nullable(),
    inFlight: wholeNumber().default(0),
    /** The leases of those in flight, as `queue/leases.ts` writes them, and when the first of them runs out. */
    leases: p.text().nullable(),
    leaseEndsAt: time().nullable(),
    /** When the rate limit allows the next request. */
    rateAt: p.double().default(0),
    /** The end of the wait that a 429 began. Set until the endpoint gives another answer. */
    throttledUntil: time().nullable(),
    /** The evidence that the endpoint is down, as JSON. */
    outage: p.text().nullable(),
    /** Until then, the endpoint has shown that it is up although some events get no answer. */
    upUntil: time().nullable(),
    /** Failed attempts since the last success. */
    failureStreak: wholeNumber().default(0),
    failingSince: time().nullable(),
    lastFailureAt: time().nullable(),
    lastSuccessAt: time().nullable(),
    lastError: p.text().nullable(),
    lastReceiptAt: time().nullable(),
    // How many deliveries are in each state.
    pending: wholeNumber().default(0),
    delivered: wholeNumber().default(0),
    processed: wholeNumber().default(0),
    awaiting: wholeNumber().default(0),
    unprocessed: wholeNumber().default(0),
    failed: wholeNumber().default(0),
    skipped: wholeNumber().default(0),
  },
  indexes: [
    { name: 'lane_due', properties: ['dueAt'], where: 'due_at is not null' },
    { name: 'lane_lease', properties: ['leaseEndsAt'], where: 'lease_ends_at is not null' },
    { name: 'lane_prune', properties: ['pruneAt'], where: 'prune_at is not null' },
    { name: 'lane_failing', properties: ['workspaceNo', 'tenantNo'], where: 'failing_since is not null' },
  ],
});

/** A delivery is in exactly one of two tables, and has these columns in both. */
const deliveryColumns = () => ({
  no: wholeNumber().primary().autoincrement(false),
  webhookNo: wholeNumber(),
  eventNo: wholeNumber(),
  /** Set for a tenant's webhook alone: a workspace has too many of those to list them one by one. */
  workspaceNo: wholeNumber().nullable(),
  createdAt: time(),
  deliveredAt: time().nullable(),
  receiptAt: time().nullable(),
  attempts: p.integer().default(0),
  responseCode: p.smallint().nullable(),
  error: p.text().nullable(),
  receiptOutcome: p.text().nullable(),
  receiptDetail: p.text().nullable(),
  /** A line for each attempt. They are only ever read and deleted with their delivery. */
  attemptLog: p.text().default(''),
});

/** What waits. Its rows come and go, so it stays small while the log grows. */
export const PendingDelivery = defineEntity({
  name: 'PendingDelivery',
  properties: {
    ...deliveryColumns(),
    /** 0 for at once, or when its retry is due. Null behind another of its order key. */
    dueAt: time().nullable(),
    /** Set on an ordered webhook. */
    orderKey: p.text().nullable(),
    /** How much of the retry schedule is used up. Null if it gets only the attempt that was asked for. */
    retries: p.integer().nullable(),
    /** 1 while the next attempt is one that somebody asked for. */
    replay: p.smallint().default(0),
  },
  indexes: [
    { name: 'pending_webhook', properties: ['webhookNo', 'no'] },
    { name: 'pending_workspace', properties: ['workspaceNo', 'no'], where: 'workspace_no is not null' },
    { name: 'pending_due', properties: ['webhookNo', 'dueAt', 'no'], where: 'due_at is not null' },
    { name: 'pending_order', properties: ['webhookNo', 'orderKey', 'no'], where: 'order_key is not null' },
  ],
});

/** The history: deliveries that have ended. */
export const WebhookDelivery = defineEntity({
  name: 'WebhookDelivery',
  tableName: 'delivery',
  properties: { ...deliveryColumns(), state: p.smallint() },
  indexes: [
    { name: 'delivery_state', properties: ['webhookNo', 'state', 'no'] },
    {
      name: 'delivery_workspace',
      properties: ['workspaceNo', 'state', 'no'],
      where: 'workspace_no is not null',
    },
    { name: 'delivery_unresolved', properties: ['no'], where: 'state >= 3' },
  ],
});

/** An event about a failure, until it is appended. That takes locks which the failure's transaction can't wait for. */
export const FailureEvent = defineEntity({
  name: 'FailureEvent',
  properties: {
    no: wholeNumber().primary().autoincrement(false),
    workspaceNo: wholeNumber(),
    /** The webhook that it is about. */
    webhookNo: wholeNumber(),
    type: p.text(),
    data: p.text(),
  },
});
