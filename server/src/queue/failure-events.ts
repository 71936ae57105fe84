// Tells a workspace's own webhooks of final failures and of deactivations.
import { audit } from '../db/audit-trail.ts';
import { Webhook, type DisabledReason } from '../db/entities/webhooks.ts';
import { statement } from '../db/statement.ts';
import { deliveryIds, webhookIds } from '../platform/ids.ts';
import { append, builtInEvent, type NewEvent } from './append.ts';
import { insertInto, type Delivery } from './deliveries.ts';
import type { Lane, Lanes } from './lanes.ts';
import type { Queue } from './queue.ts';
import { audiencesOf } from './route.ts';

/** A failure to deliver one of these raises nothing more, or two broken endpoints would feed each other for ever. */
const FAILURE_TYPES = new Set(['delivery_failed', 'webhook_disabled']);
const CHUNK = 500;

const COLUMNS = { no: 'int', workspaceNo: 'int', webhookNo: 'int', type: 'text', data: 'utf8' } as const;
const insertRaised = insertInto('failure_event', COLUMNS);
const selectAnyRaised = statement({}, 'select no from failure_event order by no limit 1').returning<object>();
const takeRaised = statement(
  {},
  `delete from failure_event where no in (select no from failure_event order by no limit ${CHUNK})
   returning no, workspace_no, webhook_no, type, data`,
).returning<{ no: number; workspaceNo: number; webhookNo: number; type: string; data: string }>();

const selectNames = statement(
  { nos: 'int[]' },
  'select no, id, type from event where no = any(:nos)',
).returning<{
  no: number;
  id: string;
  type: string;
}>();

/** Commits with the failure. Routing would lock other lanes, so `appendFailureEvents` does that afterwards. */
async function raise(lanes: Lanes, events: (NewEvent & { notTo: number })[]): Promise<void> {
  if (events.length === 0) return;
  const { queue, tx } = lanes;
  const audiences = await audiencesOf(queue, tx, events);
  const wanted = events.filter((_event, index) => audiences[index]!.length > 0);
  if (wanted.length === 0) return;
  const first = await tx.reserveNumbers(wanted.length);
  await tx.sql.each(
    insertRaised,
    wanted.map((event, index) => ({ ...event, no: first + index, webhookNo: event.notTo })),
  );
}

/** Says whether more may be waiting. */
export async function appendFailureEvents(queue: Queue): Promise<boolean> {
  if ((await queue.db.sql.run(selectAnyRaised, {})).length === 0) return false;
  return queue.db.write(async (tx) => {
    const raised = (await tx.sql.run(takeRaised, {})).toSorted((a, b) => a.no - b.no);
    const events = raised.map(({ workspaceNo, webhookNo, type, data }) => {
      const key = webhookIds.format(webhookNo);
      return { workspaceNo, tenantNo: workspaceNo, type, data, key, notTo: webhookNo, onlyIfWanted: true };
    });
    await append(queue, tx, events);
    return raised.length === CHUNK;
  });
}

const about = ({ webhookNo, webhook: { tenant } }: Lane) => ({
  webhookId: webhookIds.format(webhookNo),
  ...(tenant !== null && { tenant }),
});

export async function reportFailures(lanes: Lanes, failed: Delivery[]): Promise<void> {
  if (failed.length === 0) return;
  const found = await lanes.tx.sql.run(selectNames, { nos: failed.map(({ eventNo }) => eventNo) });
  const names = new Map(found.map((event) => [event.no, event]));
  const events = failed.flatMap(({ no, webhookNo, eventNo, attempts, responseCode, error }) => {
    const lane = lanes.get(webhookNo)!;
    const { id: eventId, type } = names.get(eventNo)!;
    if (FAILURE_TYPES.has(type) || lane.webhook.deleted) return [];
    const subject = about(lane);
    const data = {
      deliveryId: deliveryIds.format(no),
      ...subject,
      eventId,
      event: type,
      attempts,
      responseCode,
    };
    const event = builtInEvent(lane.workspaceNo, 'delivery_failed', subject.webhookId, {
      ...data,
      error: error!,
    });
    return [{ ...event, notTo: webhookNo }];
  });
  await raise(lanes, events);
}

export async function deactivate(lanes: Lanes, lane: Lane, reason: DisabledReason): Promise<void> {
  const { em, clock } = lanes.tx;
  await em.nativeUpdate(Webhook, { no: lane.webhookNo }, { disabledReason: reason, disabledAt: clock.now() });
  lane.webhook = { ...lane.webhook, active: false };
  lanes.settingsChanged(lane);
}

/** Deactivates a webhook whose endpoint is gone or has failed for too long. */
export async function giveUp(lanes: Lanes, lane: Lane, reason: 'gone' | 'failing'): Promise<void> {
  const { workspaceNo, tenantNo, webhookNo } = lane;
  const subject = about(lane);
  await deactivate(lanes, lane, reason);
  const action = { action: 'webhook.disabled', targetId: subject.webhookId, detail: { reason } };
  audit(lanes.tx, { workspaceNo, tenantNo, actor: null, ...action });
  const data = { ...subject, url: lane.webhook.url, reason };
  await raise(lanes, [
    { ...builtInEvent(workspaceNo, 'webhook_disabled', subject.webhookId, data), notTo: webhookNo },
  ]);
}
