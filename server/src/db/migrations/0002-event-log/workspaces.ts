import { index, rebuild, unique, type Part } from './steps.ts';

/** The workspace that took over from the user in this column of `old`. */
export const workspaceOf = (column = 'user_id'): string =>
  `(select workspace_no from user_account where user_account.id = old.${column})`;

/** Each user gets a workspace of their own, and it takes over all that they had. */
export const workspaces: Part = (dialect) => [
  ...rebuild(
    dialect,
    'user_account',
    `"id" text not null primary key,
     "email" text not null,
     "password_hash" text not null,
     "role" text not null,
     "webhooks_suspended" boolean not null default false,
     "created_at" bigint not null,
     "workspace_no" bigint not null,
     "disabled" boolean not null default false`,
    `select id, email, password_hash, role, webhooks_suspended, created_at,
       (select min(created_at) from old) * 1024 + row_number() over (order by id), false
     from old`,
  ),
  unique(dialect, 'user_account', 'email'),
  unique(dialect, 'user_account', 'workspace_no'),

  `create table "workspace" (
    "no" bigint not null primary key,
    "name" text not null,
    "created_at" bigint not null,
    "catalogue_version" bigint not null default 0,
    "logo" text null,
    "color" text null,
    "frame_origins" jsonb null
  )`,
  `insert into workspace (no, name, created_at) select workspace_no, '', created_at from user_account`,

  `create table "membership" (
    "workspace_no" bigint not null,
    "user_id" text not null,
    "role" text not null,
    primary key ("workspace_no", "user_id")
  )`,
  index('membership', 'user_id'),
  `insert into membership (workspace_no, user_id, role) select workspace_no, id, 'owner' from user_account`,

  `create table "tenant" (
    "no" bigint not null primary key,
    "workspace_no" bigint not null,
    "id" text null,
    "name" text not null,
    "created_at" bigint not null,
    "deleted" boolean not null default false,
    "deleted_at" bigint null,
    "search_text" text not null default ''
  )`,
  unique(dialect, 'tenant', 'workspace_no', 'id'),
  'create index "tenant_search" on "tenant" ("workspace_no", "id", "search_text")',
  'create index "tenant_deleted" on "tenant" ("no") where deleted',
  `insert into tenant (no, workspace_no, name, created_at) select no, no, '', created_at from workspace`,

  `create table "api_token" (
    "id" text not null primary key,
    "kind" text not null,
    "workspace_no" bigint not null,
    "user_id" text not null,
    "name" text not null,
    "secret_hash" text not null,
    "created_at" bigint not null
  )`,
  `insert into api_token select id, 'bot', ${workspaceOf()}, user_id, name, secret_hash, created_at from bot_token old`,
  'drop table "bot_token"',
  index('api_token', 'workspace_no'),
  index('api_token', 'user_id'),
  unique(dialect, 'api_token', 'secret_hash'),

  `create table "portal_token" (
    "secret_hash" text not null primary key,
    "tenant_no" bigint not null,
    "user_id" text not null,
    "key_id" text null,
    "read_only" boolean not null,
    "expires_at" bigint not null
  )`,
  index('portal_token', 'tenant_no'),
  index('portal_token', 'expires_at'),

  ...rebuild(
    dialect,
    'audit_entry',
    `"id" text not null primary key,
     "at" bigint not null,
     "workspace_no" bigint not null,
     "tenant_no" bigint null,
     "actor" text null,
     "action" text not null,
     "target_id" text not null,
     "detail" jsonb not null`,
    `select id, at, ${workspaceOf('owner_id')}, null, actor, action, target_id, detail from old`,
  ),
  index('audit_entry', 'workspace_no', 'id'),
  index('audit_entry', 'target_id', 'id'),

  ...rebuild(
    dialect,
    'event_type',
    `"workspace_no" bigint not null,
     "name" text not null,
     "description" text not null,
     "schema" text null,
     "created_at" bigint not null,
     primary key ("workspace_no", "name")`,
    `select ${workspaceOf()}, name, description, schema, created_at from old`,
  ),

  ...rebuild(
    dialect,
    'share',
    `"id" text not null primary key,
     "workspace_no" bigint not null,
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
     "taken_down_at" bigint null`,
    `select id, ${workspaceOf()}, token, file_id, file_name, file_kind, file_size, created_at, expires_at, warn_at,
       warned_of, visit_count, unique_visit_count, report_count, null
     from old`,
  ),
  unique(dialect, 'share', 'token'),
  index('share', 'workspace_no', 'id'),
  index('share_report', 'id'),
  'create index "share_warning" on "share" ("warn_at") where warn_at is not null',
];
