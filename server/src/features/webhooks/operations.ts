import { generateSecret } from '@pagedrop/shared/signing';
import type { Transaction } from '../../db/database.ts';
import { Lane } from '../../db/entities/queue.ts';
import { WebhookKey, Webhook } from '../../db/entities/webhooks.ts';
import { deliveryIds, eventIds, randomSuffix, webhookIds } from '../../platform/ids.ts';
import type { SecretBox } from '../../platform/secret-box.ts';
import { append, builtInEvent } from '../../queue/append.ts';
import { deactivate } from '../../queue/failure-events.ts';
import { forgetHealth, stopWaiting } from '../../queue/health.ts';
import { withLanes, type LaneRow } from '../../queue/lanes.ts';
import type { Queue } from '../../queue/queue.ts';
import { lockOwner, lockTenant, type Owner, tenantOf } from '../../rpc/access.ts';
import type { SignedInContext } from '../../rpc/context.ts';
import { conflict, invalidField } from '../../rpc/errors.ts';
import { checkExpected } from '../../rpc/expected.ts';
import { idempotencyKeyOf } from '../../rpc/request-headers.ts';
import { checkEvents, checkMayActivate, checkRoomForOneMore } from './checks.ts';
import { changeDestination, hostOf, NO_DESTINATION } from './destination.ts';
import { auditWebhook, editOwned, findOwned, onLane, type Editing } from './owned.ts';
import { checkTemplate } from './rendering.ts';
import { DEFAULTS, TENANT_DEFAULTS, type ChangedSettings, type NewSettings } from './settings.ts';
import { readDetail, toDetail, toSummary } from './views.ts';

function sealHeaders(secrets: SecretBox, given: ChangedSettings['headers'], current: Webhook['headers']) {
  const kept = new Map(Object.entries(current));
  const entries = Object.entries(given ?? {}).map(([name, value]) => {
    const sealed = value === null ? kept.get(name) : secrets.seal(value);
    if (sealed === undefined)
      throw invalidField(`headers.${name}`, 'needs a value, as the webhook has none to keep');
    return [name, sealed] as const;
  });
  return Object.fromEntries(entries);
}

const defaultsFor = ({ workspaceNo, tenantNo }: Owner) =>
  tenantNo === workspaceNo ? DEFAULTS : TENANT_DEFAULTS;

/** The columns that these settings set. Null gives a setting its default. */
function toColumns(owner: Owner, given: Omit<ChangedSettings, 'active' | 'headers'>): Partial<Webhook> {
  const defaults: Record<string, unknown> = defaultsFor(owner);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  const columns = Object.fromEntries(entries.map(([name, value]) => [name, value ?? defaults[name]]));
  return columns.historyLimit === 'all' ? { ...columns, historyLimit: null } : columns;
}

/** A secret is never shown twice, so a repeat can't get the first answer again. */
async function checkNotRepeated(tx: Transaction, tenantNo: number, idempotencyKey: string | undefined) {
  const first = idempotencyKey && (await tx.em.findOne(WebhookKey, { tenantNo, name: idempotencyKey }));
  if (!first) return;
  const id = webhookIds.format(first.webhookNo);
  if ((await tx.em.count(Webhook, { no: first.webhookNo, deleted: false })) === 0)
    throw conflict(
      `This Idempotency-Key created the webhook ${id}, which has since been deleted. Use a new key.`,
    );
  throw conflict(
    `This Idempotency-Key has already created the webhook ${id}. If its secret is lost, rotate it.`,
  );
}

export async function createWebhook(context: SignedInContext, settings: NewSettings) {
  const { services } = context;
  const { active = true, headers, tenant, secret: ownSecret, ...given } = settings;
  const owner = await tenantOf(context, tenant);
  const idempotencyKey = idempotencyKeyOf(context.request);
  const destination = changeDestination(context, owner, NO_DESTINATION, given).columns;
  await checkTemplate(context, given.template);
  const secret = ownSecret ?? generateSecret();
  return services.db.write(async (tx) => {
    await lockOwner(tx, owner);
    await checkNotRepeated(tx, owner.tenantNo, idempotencyKey);
    await checkEvents(tx, owner, given.events);
    await checkRoomForOneMore(services, tx, owner);
    if (active) await checkMayActivate(services, tx, owner);

    const now = tx.clock.now();
    const webhook = tx.em.create(Webhook, {
      ...(toColumns(owner, { ...defaultsFor(owner), ...given }) as Webhook),
      ...destination,
      ...owner,
      no: await tx.reserveNumbers(1),
      createdAt: now,
      disabledReason: active ? null : 'paused',
      disabledAt: active ? null : now,
      headers: sealHeaders(services.secrets, headers, {}),
      secret: services.secrets.seal(secret),
      secretCreatedAt: now,
    });
    if (idempotencyKey)
      tx.em.create(WebhookKey, { tenantNo: owner.tenantNo, name: idempotencyKey, webhookNo: webhook.no });
    tx.em.create(Lane, { ...owner, webhookNo: webhook.no, revision: randomSuffix() });
    auditWebhook(tx, context, webhook, 'webhook.created', {
      ...hostOf(webhook),
      events: given.events,
    });
    return { webhook: toSummary(webhook), secret };
  });
}

export async function resumeWebhook(context: SignedInContext, { tx, webhook, lane }: Editing): Promise<void> {
  if (!webhook.disabledReason) return;
  await checkMayActivate(context.services, tx, webhook);
  webhook.disabledReason = webhook.disabledAt = null;
  forgetHealth(lane);
  auditWebhook(tx, context, webhook, 'webhook.resumed');
}

export async function updateWebhook(
  context: SignedInContext,
  id: string,
  { active, ...changes }: ChangedSettings,
  expected?: Record<string, unknown>,
) {
  const { services } = context;
  const { headers, ...given } = changes;
  await checkTemplate(context, given.template);
  const edited = await editOwned(context, id, async (editing) => {
    const { tx, webhook, lane, lanes } = editing;
    checkExpected(expected, toDetail(services, editing));
    const { columns: destination, moved } = changeDestination(context, webhook, webhook, given);
    const schedule = JSON.stringify(webhook.retry);
    if (given.events) await checkEvents(tx, webhook, given.events, webhook.events);

    Object.assign(webhook, toColumns(webhook, given), destination);
    if (headers !== undefined) webhook.headers = sealHeaders(services.secrets, headers, webhook.headers);
    if (Object.keys(changes).length > 0) {
      const detail = { changed: Object.keys(changes), ...(moved && hostOf(webhook)) };
      auditWebhook(tx, context, webhook, 'webhook.changed', detail);
    }
    // An endpoint may let requests in by a custom header.
    if (headers !== undefined) webhook.lastCheck = null;
    if (moved) {
      // What was observed of the old endpoint says nothing about the new one.
      webhook.lastCheck = null;
      webhook.rotation &&= { ...webhook.rotation, proof: null };
      lane.lastReceiptAt = lane.lastSuccessAt = null;
      forgetHealth(lane);
    }
    if (JSON.stringify(webhook.retry) !== schedule && lane.retryAt !== null) lane.rescheduleFrom = 0;
    stopWaiting(lanes, lane);

    if (active) await resumeWebhook(context, editing);
    else if (active === false && !webhook.disabledReason) {
      webhook.disabledReason = 'paused';
      webhook.disabledAt = tx.clock.now();
      auditWebhook(tx, context, webhook, 'webhook.paused');
    }
    return editing;
  });
  return readDetail(services, edited);
}

/** Takes effect at once. Its deliveries, which may be very many, are swept away in the background. */
export function deleteWebhook(context: SignedInContext, id: string): Promise<void> {
  return editOwned(context, id, ({ tx, webhook }) => {
    webhook.deleted = true;
    auditWebhook(tx, context, webhook, 'webhook.deleted', hostOf(webhook));
  });
}

export async function sendTestEvent(context: SignedInContext, id: string) {
  const { db, queue } = context.services;
  const { no, workspaceNo, tenantNo } = (await findOwned(context, id)).webhook;
  const webhookId = webhookIds.format(no);
  const data = { webhookId, message: 'This is a test event from PageDrop.' };
  const event = { ...builtInEvent(workspaceNo, 'webhook_test', webhookId, data), tenantNo, onlyTo: no };
  return db.write(async (tx) => {
    await onLane(context, tx, no, async (lanes, lane) => {
      if (!lane.webhook.active)
        throw conflict('This webhook is inactive, so nothing is sent to it. Resume it first.');
      stopWaiting(lanes, lane);
    });
    const [eventId = ''] = await append(queue, tx, [event]);
    return { eventId, deliveryId: deliveryIds.format(eventIds.parse(eventId)) };
  });
}

/** Deactivates a workspace's webhooks, and keeps their settings, secrets and history. */
export async function suspendWebhooks(
  queue: Queue,
  tx: Transaction,
  workspaceNo: number,
): Promise<LaneRow[]> {
  await lockTenant(tx, workspaceNo);
  const active = await tx.em.find(
    Webhook,
    { workspaceNo, deleted: false, disabledReason: null },
    { fields: ['no'] },
  );
  const webhookNos = active.map(({ no }) => no);
  return withLanes(queue, tx, webhookNos, async (lanes) => {
    for (const lane of lanes.all()) if (lane.webhook.active) await deactivate(lanes, lane, 'suspended');
    return lanes.all();
  });
}
