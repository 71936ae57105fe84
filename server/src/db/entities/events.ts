import { defineEntity, p } from '@mikro-orm/core';
import { time } from './columns.ts';

export const EventType = defineEntity({
  name: 'EventType',
  properties: {
    userId: p.text().primary(),
    name: p.text().primary(),
    description: p.text(),
    /** A JSON Schema, as text. */
    schema: p.text().nullable(),
    createdAt: time(),
  },
});

export const IdempotencyKey = defineEntity({
  name: 'IdempotencyKey',
  properties: {
    userId: p.text().primary(),
    name: p.text().primary(),
    contentHash: p.text(),
    eventId: p.text(),
    expiresAt: time().index(),
  },
});
