import { ApiToken, PortalToken, Session, User } from './accounts.ts';
import { Backfill, EventType, IdempotencyKey, StoredEvent } from './events.ts';
import { BackfillJob, LogSegment } from './log.ts';
import { FailureEvent, Lane, PendingDelivery, WebhookDelivery } from './queue.ts';
import { DeletedShare, Share, SharedFile, ShareReport, ShareVisitor } from './shares.ts';
import { Source, SourceRequest } from './sources.ts';
import { AuditEntry, Setting, Throttle } from './system.ts';
import { AttemptCount, Webhook, WebhookKey, WebhookVersion } from './webhooks.ts';
import { Membership, Tenant, Workspace } from './workspaces.ts';

export const entities = [
  Setting,
  Throttle,
  AuditEntry,
  User,
  Session,
  Workspace,
  Membership,
  Tenant,
  ApiToken,
  PortalToken,
  Share,
  SharedFile,
  ShareVisitor,
  ShareReport,
  DeletedShare,
  EventType,
  IdempotencyKey,
  Webhook,
  WebhookKey,
  WebhookVersion,
  AttemptCount,
  Lane,
  StoredEvent,
  Backfill,
  BackfillJob,
  LogSegment,
  FailureEvent,
  PendingDelivery,
  WebhookDelivery,
  Source,
  SourceRequest,
];
