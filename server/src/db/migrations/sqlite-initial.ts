import { Migration } from '@mikro-orm/migrations';

const SCHEMA = [
  `create table "attempt_count" (
    "webhook_no" integer not null,
    "period_ms" integer not null,
    "starts_at" integer not null,
    "outcome" text not null,
    "duration_bin" integer not null,
    "total" integer not null,
    primary key ("webhook_no", "period_ms", "starts_at", "outcome", "duration_bin")
  )`,
  `create index "attempt_count_period_ms_starts_at_index" on "attempt_count" ("period_ms", "starts_at")`,
  `create table "audit_entry" (
    "id" text not null primary key,
    "at" integer not null,
    "owner_id" text not null,
    "actor" text null,
    "action" text not null,
    "target_id" text not null,
    "detail" json not null
  )`,
  `create index "audit_entry_owner_id_id_index" on "audit_entry" ("owner_id", "id")`,
  `create index "audit_entry_target_id_id_index" on "audit_entry" ("target_id", "id")`,
  `create table "bot_token" (
    "id" text not null primary key,
    "user_id" text not null,
    "name" text not null,
    "secret_hash" text not null,
    "created_at" integer not null
  )`,
  `create index "bot_token_user_id_index" on "bot_token" ("user_id")`,
  `create unique index "bot_token_secret_hash_unique" on "bot_token" ("secret_hash")`,
  `create table "deleted_share" (
    "id" text not null primary key
  )`,
  `create table "event_type" (
    "user_id" text not null,
    "name" text not null,
    "description" text not null,
    "schema" text null,
    "created_at" integer not null,
    primary key ("user_id", "name")
  )`,
  `create table "idempotency_key" (
    "user_id" text not null,
    "name" text not null,
    "content_hash" text not null,
    "event_id" text not null,
    "expires_at" integer not null,
    primary key ("user_id", "name")
  )`,
  `create index "idempotency_key_expires_at_index" on "idempotency_key" ("expires_at")`,
  `create table "lane" (
    "webhook_no" integer not null primary key,
    "user_id" text not null,
    "revision" text not null,
    "due_at" integer null,
    "in_flight" integer not null default 0,
    "rate_at" double not null default 0,
    "failure_streak" integer not null default 0,
    "failing_since" integer null,
    "probe_at" integer not null default 0,
    "last_success_at" integer null,
    "last_error" text null,
    "last_receipt_at" integer null,
    "pending" integer not null default 0,
    "delivered" integer not null default 0,
    "processed" integer not null default 0,
    "awaiting" integer not null default 0,
    "unprocessed" integer not null default 0,
    "failed" integer not null default 0,
    "skipped" integer not null default 0
  )`,
  `create index "lane_user_id_index" on "lane" ("user_id")`,
  `create index "lane_due" on "lane" ("due_at") where due_at is not null`,
  `create table "session" (
    "secret_hash" text not null primary key,
    "user_id" text not null,
    "expires_at" integer not null
  )`,
  `create index "session_user_id_index" on "session" ("user_id")`,
  `create index "session_expires_at_index" on "session" ("expires_at")`,
  `create table "setting" (
    "name" text not null primary key,
    "value" text not null
  )`,
  `create table "share" (
    "id" text not null primary key,
    "user_id" text not null,
    "token" text not null,
    "file_id" text not null,
    "file_name" text not null,
    "file_kind" text not null,
    "file_size" integer not null,
    "created_at" integer not null,
    "expires_at" integer null,
    "warn_at" integer null,
    "warned_of" json not null,
    "visit_count" integer not null default 0,
    "unique_visit_count" integer not null default 0,
    "report_count" integer not null default 0
  )`,
  `create unique index "share_token_unique" on "share" ("token")`,
  `create index "share_user_id_id_index" on "share" ("user_id", "id")`,
  `create index "share_warning" on "share" ("warn_at") where warn_at is not null`,
  `create table "shared_file" (
    "id" text not null primary key,
    "page_size" integer not null,
    "page" blob not null,
    "source" blob not null
  )`,
  `create table "share_report" (
    "share_id" text not null,
    "id" text not null,
    "reason" text not null,
    "details" text null,
    "created_at" integer not null,
    primary key ("share_id", "id")
  )`,
  `create table "share_visitor" (
    "share_id" text not null,
    "id" text not null,
    primary key ("share_id", "id")
  )`,
  `create table "event" (
    "no" integer not null primary key,
    "fan_out" integer not null,
    "id" text not null,
    "order_key" text not null,
    "body" text not null
  )`,
  `create table "throttle" (
    "name" text not null primary key,
    "uses" integer not null,
    "resets_at" integer not null
  )`,
  `create index "throttle_resets_at_index" on "throttle" ("resets_at")`,
  `create table "user_account" (
    "id" text not null primary key,
    "email" text not null,
    "password_hash" text not null,
    "role" text not null,
    "webhooks_suspended" integer not null default false,
    "created_at" integer not null
  )`,
  `create unique index "user_account_email_unique" on "user_account" ("email")`,
  `create table "webhook" (
    "no" integer not null primary key,
    "user_id" text not null,
    "url" text not null,
    "description" text not null,
    "events" json not null,
    "disabled_reason" text null,
    "disabled_at" integer null,
    "retry" json not null,
    "ordered" integer not null,
    "concurrency" integer not null,
    "rate_limit" double null,
    "filter" json null,
    "headers" json not null,
    "receipts" integer not null,
    "history_limit" integer not null,
    "secret" text not null,
    "secret_created_at" integer not null,
    "rotation" json null,
    "last_check" text null,
    "deleted" integer not null default false
  )`,
  `create index "webhook_user_id_index" on "webhook" ("user_id")`,
  `create table "delivery" (
    "no" integer not null primary key,
    "webhook_no" integer not null,
    "event_no" integer not null,
    "event" text not null,
    "state" integer not null,
    "due_at" integer null,
    "line" text null,
    "leased_until" integer null,
    "attempts" integer not null default 0,
    "retries" integer not null default 0,
    "replay" integer not null default 0,
    "response_code" integer null,
    "error" text null,
    "delivered_at" integer null,
    "receipt_outcome" text null,
    "receipt_at" integer null,
    "receipt_detail" text null,
    "attempt_log" text not null default ''
  )`,
  `create index "delivery_state" on "delivery" ("webhook_no", "state", "no")`,
  `create index "delivery_event" on "delivery" ("webhook_no", "event", "no")`,
  `create index "delivery_due" on "delivery" ("webhook_no", "due_at", "no") where due_at is not null`,
  `create index "delivery_line" on "delivery" ("webhook_no", "line", "no") where line is not null`,
  `create index "delivery_lease" on "delivery" ("leased_until") where leased_until is not null`,
];

export class SqliteInitial extends Migration {
  override up(): void {
    for (const sql of SCHEMA) this.addSql(sql);
  }
}
