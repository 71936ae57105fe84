import type { Part } from './steps.ts';

/** What searching, expiring and backfilling the event log need. */
export const log: Part = () => [
  `create unique index "event_idempotency" on "event" ("idempotency_key", "tenant_no", "key_retired") where idempotency_key is not null`,
  `create table "log_segment" (
    "from_no" bigint not null primary key,
    "to_no" bigint not null,
    "events" bigint not null,
    "bytes" bigint not null,
    "oldest_at" bigint not null,
    "held_until" bigint not null,
    "holds" bigint not null
  )`,
  `create index "log_segment_turn" on "log_segment" ("held_until", "from_no")`,
  `create table "backfill_job" (
    "webhook_no" bigint not null primary key,
    "from_no" bigint not null,
    "to_no" bigint not null,
    "since" bigint not null,
    "until" bigint not null,
    "advanced_at" bigint not null
  )`,
];
