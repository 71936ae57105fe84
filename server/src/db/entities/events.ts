import { defineEntity, p } from '@mikro-orm/core';
import { time, wholeNumber } from './columns.ts';

export const EventType = defineEntity({
  name: 'EventType',
  properties: {
    workspaceNo: wholeNumber().primary(),
    name: p.text().primary(),
    description: p.text(),
    /** A JSON Schema, as text. */
    schema: p.text().nullable(),
    createdAt: time(),
  },
});

/** The event log. The deliveries that an event gets at first take the numbers from its own upwards. */
export const StoredEvent = defineEntity({
  name: 'StoredEvent',
  tableName: 'event',
  properties: {
    no: wholeNumber().primary().autoincrement(false),
    workspaceNo: wholeNumber(),
    tenantNo: wholeNumber(),
    createdAt: time(),
    sourceNo: wholeNumber().nullable(),
    /** When its idempotency key stops counting. Null if it counts for as long as the event is in the log. */
    keyExpiresAt: time().nullable(),
    /** 0, or its own number once a later event has taken its key over. */
    keyRetired: wholeNumber().default(0),
    /** How many deliveries it was given at first. */
    fanOut: p.smallint(),
    id: p.text(),
    type: p.text(),
    orderKey: p.text().nullable(),
    /** The numbers of those deliveries' webhooks, with commas. They outlive a delivery that is pruned. */
    webhooks: p.text(),
    idempotencyKey: p.text().nullable(),
    traceparent: p.text().nullable(),
    /** JSON, as it is sent. */
    data: p.text(),
    /** Of the request that a source received: its headers as JSON, and its body unless that equals `data`. */
    rawHeaders: p.text().nullable(),
    rawBody: p.text().nullable(),
  },
  indexes: [
    { name: 'event_workspace', properties: ['workspaceNo', 'no'] },
    { name: 'event_tenant', properties: ['tenantNo', 'no'], where: 'tenant_no <> workspace_no' },
    // Each starts with a column of its own, by which a statement holds the planner to it.
    { name: 'event_name', properties: ['type', 'workspaceNo', 'no'] },
    { name: 'event_key', properties: ['orderKey', 'workspaceNo', 'no'], where: 'order_key is not null' },
  ],
  uniques: [
    {
      name: 'event_idempotency',
      properties: ['idempotencyKey', 'tenantNo', 'keyRetired'],
      where: 'idempotency_key is not null',
    },
  ],
});

/** Leads from an event to a delivery that it was given later. It stays as long as the event. */
export const Backfill = defineEntity({
  name: 'Backfill',
  properties: {
    eventNo: wholeNumber().primary(),
    deliveryNo: wholeNumber().primary(),
    webhookNo: wholeNumber(),
  },
});

/** A key whose event is not in the log. */
export const IdempotencyKey = defineEntity({
  name: 'IdempotencyKey',
  properties: {
    tenantNo: wholeNumber().primary(),
    name: p.text().primary(),
    contentHash: p.text(),
    eventId: p.text(),
    expiresAt: time(),
  },
  indexes: [{ name: 'idempotency_key_expiry', properties: ['expiresAt'] }],
});
