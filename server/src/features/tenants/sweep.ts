// Erases what deleted tenants had, a short transaction at a time. A deleted workspace is a deleted default tenant.
import { LockMode } from '@mikro-orm/core';
import type { Transaction } from '../../db/database.ts';
import { PortalToken } from '../../db/entities/accounts.ts';
import { EventType } from '../../db/entities/events.ts';
import { Share } from '../../db/entities/shares.ts';
import { Webhook, WebhookKey } from '../../db/entities/webhooks.ts';
import { Tenant } from '../../db/entities/workspaces.ts';
import { statement } from '../../db/statement.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import type { MaintenanceTask } from '../../platform/maintenance.ts';
import { dropWebhooks } from '../../queue/prune.ts';
import type { Queue } from '../../queue/queue.ts';
import { deleteEvents, lockEvents } from '../event-log/remove.ts';
import { removeShare } from '../shares/operations.ts';
import { removeSourcesOf } from '../sources/operations.ts';
import { markDeleted } from './operations.ts';

const ROWS_AT_ONCE = 1000;
const TENANTS_AT_ONCE = 100;
/** A request that was admitted just before the delete may still store an event, so the row stays for a while. */
const GRACE = MINUTE;

const selectDeleted = statement(
  { after: 'int' },
  `select no from tenant where deleted and no > :after order by no limit ${TENANTS_AT_ONCE}`,
).returning<{ no: number }>();

const CHUNK = { no: 'int', limit: 'int' } as const;

const selectEventsOf = {
  tenant: statement(
    CHUNK,
    'select no from event where tenant_no = any(array[:no]) and tenant_no <> workspace_no order by tenant_no, no limit :limit',
  ).returning<{ no: number }>(),
  workspace: statement(
    CHUNK,
    'select no from event where workspace_no = any(array[:no]) order by workspace_no, no limit :limit',
  ).returning<{ no: number }>(),
};

const deleteKeys = statement(
  CHUNK,
  `delete from idempotency_key where tenant_no = :no
     and name in (select name from idempotency_key where tenant_no = any(array[:no]) order by tenant_no, name limit :limit)
   returning 1 as swept`,
).returning<{ swept: 1 }>();

/** Takes some of what a workspace has beyond its log. Says whether there was any. */
async function sweepWorkspace(queue: Queue, tx: Transaction, workspaceNo: number): Promise<boolean> {
  if ((await dropWebhooks(queue, tx, { workspaceNo })).length > 0) return true;
  const tenants = await tx.em.find(Tenant, { workspaceNo, id: { $gt: '' } }, { limit: 200 });
  for (const tenant of tenants) markDeleted(tx, tenant);
  const shares = await tx.em.find(Share, { workspaceNo }, { limit: 10 });
  for (const share of shares) await removeShare(tx, share);
  await tx.em.nativeDelete(EventType, { workspaceNo });
  return tenants.length + shares.length > 0;
}

/** Erases up to `limit` rows of a tenant's log, and says how many that was. */
async function sweepLog(tx: Transaction, { no, workspaceNo }: Tenant, limit: number): Promise<number> {
  const events = await tx.sql.run(selectEventsOf[no === workspaceNo ? 'workspace' : 'tenant'], { no, limit });
  const nos = events.map((event) => event.no);
  if (nos.length > 0) {
    await lockEvents(tx, nos);
    await deleteEvents(tx, nos);
  }
  if (events.length === limit) return limit;
  return events.length + (await tx.sql.run(deleteKeys, { no, limit: limit - events.length })).length;
}

/** Gives the number after which the next transaction goes on. */
async function sweepSome(queue: Queue, tx: Transaction, nos: number[]): Promise<number> {
  // Without the lock, a node whose chunk another has just deleted would find no rows, and think the sweep done.
  const tenants = await tx.em.find(
    Tenant,
    { no: nos },
    { orderBy: { no: 'asc' }, lockMode: LockMode.PESSIMISTIC_WRITE },
  );
  let room = ROWS_AT_ONCE;
  for (const tenant of tenants) {
    const { no, workspaceNo } = tenant;
    if (no === workspaceNo && (await sweepWorkspace(queue, tx, no))) return no - 1;
    // The queue sweeps webhooks and their deliveries, which must not outlive their events.
    if (
      await tx.em.findOne(Webhook, no === workspaceNo ? { workspaceNo } : { tenantNo: no }, {
        fields: ['no'],
      })
    )
      continue;
    room -= await sweepLog(tx, tenant, room);
    if (room === 0) return no - 1;
    if (tenant.deletedAt! + GRACE > tx.clock.now()) continue;
    await removeSourcesOf(tx, tenant.no);
    await tx.em.nativeDelete(PortalToken, { tenantNo: no });
    await tx.em.nativeDelete(WebhookKey, { tenantNo: no });
    tx.em.remove(tenant);
  }
  return nos.at(-1)!;
}

export function sweepTenants(queue: Queue): MaintenanceTask {
  let after = 0;
  return {
    name: 'sweep deleted tenants and workspaces',
    everyMs: 2 * SECOND,
    async run() {
      const nos = (await queue.db.sql.run(selectDeleted, { after })).map(({ no }) => no);
      after = nos.length > 0 ? await queue.db.write((tx) => sweepSome(queue, tx, nos)) : 0;
      return after > 0;
    },
  };
}
