import { Migration } from '@mikro-orm/migrations';

const SCHEMA = [
  `create table "attempt_count" (
    "webhook_no" bigint not null,
    "period_ms" bigint not null,
    "starts_at" bigint not null,
    "outcome" text not null,
    "duration_bin" bigint not null,
    "total" bigint not null,
    primary key ("webhook_no", "period_ms", "starts_at", "outcome", "duration_bin")
  )`,
  `create index "attempt_count_period_ms_starts_at_index" on "attempt_count" ("period_ms", "starts_at")`,
  `create table "audit_entry" (
    "id" text not null,
    "at" bigint not null,
    "owner_id" text not null,
    "actor" text null,
    "action" text not null,
    "target_id" text not null,
    "detail" jsonb not null,
    primary key ("id")
  )`,
  `create index "audit_entry_owner_id_id_index" on "audit_entry" ("owner_id", "id")`,
  `create index "audit_entry_target_id_id_index" on "audit_entry" ("target_id", "id")`,
  `create table "bot_token" (
    "id" text not null,
    "user_id" text not null,
    "name" text not null,
    "secret_hash" text not null,
    "created_at" bigint not null,
    primary key ("id")
  )`,
  `create index "bot_token_user_id_index" on "bot_token" ("user_id")`,
  `alter table "bot_token" add constraint "bot_token_secret_hash_unique" unique ("secret_hash")`,
  `create table "deleted_share" (
    "id" text not null,
    primary key ("id")
  )`,
  `create table "event_type" (
    "user_id" text not null,
    "name" text not null,
    "description" text not null,
    "schema" text null,
    "created_at" bigint not null,
    primary key ("user_id", "name")
  )`,
  `create table "idempotency_key" (
    "user_id" text not null,
    "name" text not null,
    "content_hash" text not null,
    "event_id" text not null,
    "expires_at" bigint not null,
    primary key ("user_id", "name")
  )`,
  `create index "idempotency_key_expires_at_index" on "idempotency_key" ("expires_at")`,
  `create table "lane" (
    "webhook_no" bigint not null,
    "user_id" text not null,
    "revision" text not null,
    "due_at" bigint null,
    "in_flight" bigint not null default 0,
    "rate_at" double precision not null default 0,
    "failure_streak" bigint not null default 0,
    "failing_since" bigint null,
    "probe_at" bigint not null default 0,
    "last_success_at" bigint null,
    "last_error" text null,
    "last_receipt_at" bigint null,
    "pending" bigint not null default 0,
    "delivered" bigint not null default 0,
    "processed" bigint not null default 0,
    "awaiting" bigint not null default 0,
    "unprocessed" bigint not null default 0,
    "failed" bigint not null default 0,
    "skipped" bigint not null default 0,
    primary key ("webhook_no")
  )`,
  `create index "lane_user_id_index" on "lane" ("user_id")`,
  `create index "lane_due" on "lane" ("due_at") where due_at is not null`,
  `create table "session" (
    "secret_hash" text not null,
    "user_id" text not null,
    "expires_at" bigint not null,
    primary key ("secret_hash")
  )`,
  `create index "session_user_id_index" on "session" ("user_id")`,
  `create index "session_expires_at_index" on "session" ("expires_at")`,
  `create table "setting" (
    "name" text not null,
    "value" text not null,
    primary key ("name")
  )`,
  `create table "share" (
    "id" text not null,
    "user_id" text not null,
    "token" text not null,
    "file_id" text not null,
    "file_name" text not null,
    "file_kind" text not null,
    "file_size" bigint not null,
    "created_at" bigint not null,
    "expires_at" bigint null,
    "warn_at" bigint null,
    "warned_of" jsonb not null,
    "visit_count" bigint not null default 0,
    "unique_visit_count" bigint not null default 0,
    "report_count" bigint not null default 0,
    primary key ("id")
  )`,
  `alter table "share" add constraint "share_token_unique" unique ("token")`,
  `create index "share_user_id_id_index" on "share" ("user_id", "id")`,
  `create index "share_warning" on "share" ("warn_at") where warn_at is not null`,
  `create table "shared_file" (
    "id" text not null,
    "page_size" bigint not null,
    "page" bytea not null,
    "source" bytea not null,
    primary key ("id")
  )`,
  `create table "share_report" (
    "share_id" text not null,
    "id" text not null,
    "reason" text not null,
    "details" text null,
    "created_at" bigint not null,
    primary key ("share_id", "id")
  )`,
  `create table "share_visitor" (
    "share_id" text not null,
    "id" text not null,
    primary key ("share_id", "id")
  )`,
  `create table "event" (
    "no" bigint not null,
    "fan_out" smallint not null,
    "id" text not null,
    "order_key" text not null,
    "body" text not null,
    primary key ("no")
  )`,
  `create table "throttle" (
    "name" text not null,
    "uses" bigint not null,
    "resets_at" bigint not null,
    primary key ("name")
  )`,
  `create index "throttle_resets_at_index" on "throttle" ("resets_at")`,
  `create table "user_account" (
    "id" text not null,
    "email" text not null,
    "password_hash" text not null,
    "role" text not null,
    "webhooks_suspended" boolean not null default false,
    "created_at" bigint not null,
    primary key ("id")
  )`,
  `alter table "user_account" add constraint "user_account_email_unique" unique ("email")`,
  `create table "webhook" (
    "no" bigint not null,
    "user_id" text not null,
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
    "history_limit" bigint not null,
    "secret" text not null,
    "secret_created_at" bigint not null,
    "rotation" jsonb null,
    "last_check" text null,
    "deleted" boolean not null default false,
    primary key ("no")
  )`,
  `create index "webhook_user_id_index" on "webhook" ("user_id")`,
  `create table "delivery" (
    "no" bigint not null,
    "webhook_no" bigint not null,
    "event_no" bigint not null,
    "event" text not null,
    "state" smallint not null,
    "due_at" bigint null,
    "line" text null,
    "leased_until" bigint null,
    "attempts" int not null default 0,
    "retries" int not null default 0,
    "replay" smallint not null default 0,
    "response_code" smallint null,
    "error" text null,
    "delivered_at" bigint null,
    "receipt_outcome" text null,
    "receipt_at" bigint null,
    "receipt_detail" text null,
    "attempt_log" text not null default '',
    primary key ("no")
  )`,
  `create index "delivery_state" on "delivery" ("webhook_no", "state", "no")`,
  `create index "delivery_event" on "delivery" ("webhook_no", "event", "no")`,
  `create index "delivery_due" on "delivery" ("webhook_no", "due_at", "no") where due_at is not null`,
  `create index "delivery_line" on "delivery" ("webhook_no", "line", "no") where line is not null`,
  `create index "delivery_lease" on "delivery" ("leased_until") where leased_until is not null`,
  `create sequence row_numbers`,
  `alter table "lane" set (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_cost_delay = 0)`,
  `alter table "delivery" set (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_cost_delay = 0)`,
  `alter table "event" set (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_cost_delay = 0)`,
];

// Numbers are handed out under a lock that ends with the block, not with the caller's transaction.
const RESERVE_NUMBERS = `
create function reserve_numbers(lowest bigint, wanted bigint) returns bigint language plpgsql as $$
declare
  first bigint;
begin
  begin
    perform pg_advisory_xact_lock(7061676502);
    first := greatest(nextval('row_numbers'), lowest);
    perform setval('row_numbers', first + wanted - 1);
    raise sqlstate 'PD001';
  exception when sqlstate 'PD001' then
    return first;
  end;
end $$`;

export class PostgresInitial extends Migration {
  override up(): void {
    for (const sql of [...SCHEMA, RESERVE_NUMBERS]) this.addSql(sql);
  }
}
