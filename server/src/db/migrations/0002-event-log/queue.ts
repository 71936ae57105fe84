import { index, rebuild, type Dialect, type Part } from './steps.ts';
import { workspaceOf } from './workspaces.ts';

const DELIVERY = `
  "no" bigint not null primary key,
  "webhook_no" bigint not null,
  "event_no" bigint not null,
  "workspace_no" bigint null,
  "created_at" bigint not null,
  "delivered_at" bigint null,
  "receipt_at" bigint null,
  "attempts" int not null default 0,
  "response_code" smallint null`;
const DELIVERY_TEXTS = `
  "error" text null,
  "receipt_outcome" text null,
  "receipt_detail" text null,
  "attempt_log" text not null default ''`;
const OLD_DELIVERY =
  'no, webhook_no, event_no, null, no / 1024, delivered_at, receipt_at, attempts, response_code';
const OLD_DELIVERY_TEXTS = 'error, receipt_outcome, receipt_detail, attempt_log';

const namedIndex = (name: string, table: string, columns: string, condition?: string) =>
  `create index "${name}" on "${table}" (${columns})${condition ? ` where ${condition}` : ''}`;

const webhooks = (dialect: Dialect) => [
  ...rebuild(
    dialect,
    'webhook',
    `"no" bigint not null primary key,
     "workspace_no" bigint not null,
     "tenant_no" bigint not null,
     "created_at" bigint not null,
     "url" text not null,
     "description" text not null,
     "events" jsonb not null,
     "disabled_reason" text null,
     "disabled_at" bigint null,
     "retry" jsonb not null,
     "ordered" boolean not null,
     "concurrency" bigint not null,
     "rate_limit" double precision null,
     "filter" jsonb null,
     "headers" jsonb not null,
     "receipts" boolean not null,
     "history_limit" bigint null,
     "secret" text not null,
     "secret_created_at" bigint not null,
     "rotation" jsonb null,
     "last_check" text null,
     "deleted" boolean not null default false`,
    `select no, ${workspaceOf()}, ${workspaceOf()}, no / 1024, url, description, events, disabled_reason, disabled_at,
       retry, ordered, concurrency, rate_limit, filter, headers, receipts, history_limit, secret, secret_created_at,
       rotation, last_check, deleted
     from old`,
  ),
  ...[
    '"version" bigint not null default 0',
    '"timeout_seconds" bigint not null default 5',
    '"header_prefix" text null',
    `"format" text not null default 'pagedrop'`,
    '"template" text null',
    '"language" text null',
    '"chat_secret" text null',
    '"sealed_url" text null',
    '"pull" boolean not null default false',
    '"connected_until" bigint null',
  ].map((column) => `alter table "webhook" add column ${column}`),
  index('webhook', 'tenant_no'),
  index('webhook', 'workspace_no', 'no'),
  `create table "webhook_key" (
    "tenant_no" bigint not null,
    "name" text not null,
    "webhook_no" bigint not null,
    primary key ("tenant_no", "name")
  )`,
  `create table "webhook_version" (
    "webhook_no" bigint not null,
    "version" bigint not null,
    "sealed" text not null,
    primary key ("webhook_no", "version")
  )`,
];

// Every lane starts out due, with a retry due and pruning due. The first look at it finds out what is true.
const lanes = (dialect: Dialect) => [
  ...rebuild(
    dialect,
    'lane',
    `"webhook_no" bigint not null primary key,
     "workspace_no" bigint not null,
     "tenant_no" bigint not null,
     "revision" text not null,
     "due_at" bigint null,
     "retry_at" bigint null,
     "reschedule_from" bigint null,
     "prune_at" bigint null,
     "in_flight" bigint not null default 0,
     "rate_at" double precision not null default 0,
     "throttled_until" bigint null,
     "outage" text null,
     "up_until" bigint null,
     "failure_streak" bigint not null default 0,
     "failing_since" bigint null,
     "last_failure_at" bigint null,
     "last_success_at" bigint null,
     "last_error" text null,
     "last_receipt_at" bigint null,
     "pending" bigint not null default 0,
     "delivered" bigint not null default 0,
     "processed" bigint not null default 0,
     "awaiting" bigint not null default 0,
     "unprocessed" bigint not null default 0,
     "failed" bigint not null default 0,
     "skipped" bigint not null default 0`,
    `select webhook_no, ${workspaceOf()}, ${workspaceOf()}, revision, 1, 1, null, 1, in_flight, rate_at, null, null, null,
       failure_streak, failing_since, case when failing_since is not null then probe_at end, last_success_at,
       last_error, last_receipt_at, pending, delivered, processed, awaiting, unprocessed, failed, skipped
     from old`,
  ),
  ...['"untried_from" bigint not null default 0', '"leases" text null', '"lease_ends_at" bigint null'].map(
    (column) => `alter table "lane" add column ${column}`,
  ),
  `update lane set leases = held.leases, lease_ends_at = held.ends_at from (
     select webhook_no, min(leased_until) as ends_at,
       '[' || string_agg('[' || leased_until || ',' || attempts || ',' || no || ']', ',') || ']' as leases
     from delivery where state = 0 and leased_until is not null group by webhook_no
   ) held where held.webhook_no = lane.webhook_no`,
  index('lane', 'tenant_no'),
  namedIndex('lane_lease', 'lane', '"lease_ends_at"', 'lease_ends_at is not null'),
  namedIndex('lane_due', 'lane', '"due_at"', 'due_at is not null'),
  namedIndex('lane_prune', 'lane', '"prune_at"', 'prune_at is not null'),
  namedIndex('lane_failing', 'lane', '"workspace_no", "tenant_no"', 'failing_since is not null'),
];

// A stored body was `{"event":"<type>","timestamp":"<24 characters>","data":<data>}`.
const TIMESTAMP = 'substr(body, length(first.event) + 26, 24)';
const DATA = 'substr(body, length(first.event) + 59, length(body) - length(first.event) - 59)';
const MILLISECONDS = {
  sqlite: `cast(round(unixepoch(${TIMESTAMP}, 'subsec') * 1000) as integer)`,
  postgres: `round(extract(epoch from cast(${TIMESTAMP} as timestamptz)) * 1000)`,
};
const OWN_DELIVERIES = 'from delivery where delivery.no >= old.no and delivery.no < old.no + fan_out';

// An event was kept only while it had a delivery, which gives it its type and its owner.
const events = (dialect: Dialect) => [
  ...rebuild(
    dialect,
    'event',
    `"no" bigint not null primary key,
     "workspace_no" bigint not null,
     "tenant_no" bigint not null,
     "created_at" bigint not null,
     "source_no" bigint null,
     "key_expires_at" bigint null,
     "key_retired" bigint not null default 0,
     "fan_out" smallint not null,
     "id" text not null,
     "type" text not null,
     "order_key" text null,
     "webhooks" text not null,
     "idempotency_key" text null,
     "traceparent" text null,
     "data" text not null,
     "raw_headers" text null,
     "raw_body" text null`,
    `select old.no, workspace_no, tenant_no, ${MILLISECONDS[dialect]}, null, null, 0, fan_out, old.id, first.event,
       nullif(order_key, ''),
       case when fan_out = 1 then cast(first.webhook_no as text)
         else (select string_agg(cast(webhook_no as text), ',') ${OWN_DELIVERIES}) end,
       null, null, ${DATA}, null, null
     from old
       join delivery first
         on first.no = case when fan_out = 1 then old.no else (select min(no) ${OWN_DELIVERIES}) end
       join lane on lane.webhook_no = first.webhook_no`,
  ),
  namedIndex('event_workspace', 'event', '"workspace_no", "no"'),
  namedIndex('event_tenant', 'event', '"tenant_no", "no"', 'tenant_no <> workspace_no'),
  namedIndex('event_name', 'event', '"type", "workspace_no", "no"'),
  namedIndex('event_key', 'event', '"order_key", "workspace_no", "no"', 'order_key is not null'),
  `create table "backfill" (
    "event_no" bigint not null,
    "delivery_no" bigint not null,
    "webhook_no" bigint not null,
    primary key ("event_no", "delivery_no")
  )`,
  `create table "failure_event" (
    "no" bigint not null primary key,
    "workspace_no" bigint not null,
    "webhook_no" bigint not null,
    "type" text not null,
    "data" text not null
  )`,
  ...rebuild(
    dialect,
    'idempotency_key',
    `"tenant_no" bigint not null,
     "name" text not null,
     "content_hash" text not null,
     "event_id" text not null,
     "expires_at" bigint not null,
     primary key ("tenant_no", "name")`,
    `select ${workspaceOf()}, name, content_hash, event_id, expires_at from old`,
  ),
  namedIndex('idempotency_key_expiry', 'idempotency_key', '"expires_at"'),
];

// A probe used to leave a negative due time, and 1,000 retries meant "only the attempt that was asked for".
const deliveries = (dialect: Dialect) => [
  `create table "pending_delivery" (${DELIVERY},
    "replay" smallint not null default 0,
    "due_at" bigint null,
    "retries" int null,
    "order_key" text null, ${DELIVERY_TEXTS}
  )`,
  `insert into pending_delivery
   select ${OLD_DELIVERY}, replay,
     case when coalesce(due_at, leased_until) is null then null
       when due_at < 0 or attempts = 0 or replay = 1 then 0 else coalesce(due_at, 1) end,
     nullif(retries, 1000), line, ${OLD_DELIVERY_TEXTS}
   from delivery where state = 0`,
  namedIndex('pending_webhook', 'pending_delivery', '"webhook_no", "no"'),
  namedIndex('pending_workspace', 'pending_delivery', '"workspace_no", "no"', 'workspace_no is not null'),
  namedIndex('pending_due', 'pending_delivery', '"webhook_no", "due_at", "no"', 'due_at is not null'),
  namedIndex('pending_order', 'pending_delivery', '"webhook_no", "order_key", "no"', 'order_key is not null'),
  ...rebuild(
    dialect,
    'delivery',
    `${DELIVERY}, "state" smallint not null, ${DELIVERY_TEXTS}`,
    `select ${OLD_DELIVERY}, state, ${OLD_DELIVERY_TEXTS} from old where state <> 0`,
  ),
  namedIndex('delivery_state', 'delivery', '"webhook_no", "state", "no"'),
  namedIndex('delivery_workspace', 'delivery', '"workspace_no", "state", "no"', 'workspace_no is not null'),
  namedIndex('delivery_unresolved', 'delivery', '"no"', 'state >= 3'),
];

// Fails the transaction in a way that has it run again.
const LOST_RACE = `create function lost_race() returns void language plpgsql as $$
begin
  raise serialization_failure using message = 'a row that was to be changed has gone';
end $$`;

const POSTGRES_STORAGE = ['lane', 'pending_delivery', 'delivery', 'event'].map(
  (table) =>
    `alter table "${table}" set (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_cost_delay = 0)`,
);

/** Events come to stand alone, and what waits moves to a table of its own. */
export const queue: Part = (dialect) => [
  ...webhooks(dialect),
  ...lanes(dialect),
  ...events(dialect),
  ...deliveries(dialect),
  ...(dialect === 'postgres' ? [...POSTGRES_STORAGE, LOST_RACE] : []),
];
