import type { Tenant } from '../../db/entities/workspaces.ts';
import { statement } from '../../db/statement.ts';
import type { SignedInContext } from '../../rpc/context.ts';
import { cursorAfter } from '../../rpc/paging.ts';

type ListedTenant = Pick<Tenant, 'no' | 'name' | 'createdAt'> & { id: string };

const fold = (text: string) => text.normalize('NFKC').toLowerCase();

export const searchTextOf = (id: string, name: string): string => fold(`${id} ${name}`);

const PAGE = { workspaceNo: 'int', after: 'text', pattern: 'text', limit: 'int' } as const;
// Not a message.
const MATCHES = `id > :after and search_text like :pattern escape '!'`;

// A page is found in two steps. The first is held to an index, since after an import the statistics lag far behind.
// This one needs nothing but the index `tenant_search`, and stops at a full page.
const selectMatching = statement(
  PAGE,
  `select no from tenant where workspace_no = any(array[:workspaceNo]) and ${MATCHES}
   order by workspace_no, id limit :limit`,
).returning<{ no: number }>();

/** A webhook that its owner has paused needs nobody's attention. */
// Not a message.
const IS_FAILING = `failing_since is not null and coalesce(disabled_reason, '') <> 'paused'`;

// This starts from the index `lane_failing`, so healthy tenants cost it nothing.
const selectFailing = statement(
  PAGE,
  `select tenant_no as no from lane indexed by lane_failing
   where workspace_no = any(array[:workspaceNo]) and failing_since is not null
     and (select ${IS_FAILING} and not deleted from webhook where webhook.no = webhook_no)
   order by workspace_no, tenant_no`,
).returning<{ no: number }>();

const selectPage = statement(
  { ...PAGE, nos: 'int[]' },
  `select no, id, name, created_at from tenant where no = any(:nos) and ${MATCHES}
   order by id limit :limit`,
).returning<ListedTenant>();

const selectHealth = statement(
  { nos: 'int[]' },
  `select lane.tenant_no, case when disabled_reason is null then 1 else 0 end as active,
     case when ${IS_FAILING} then 1 else 0 end as failing, pending
   from lane join webhook on webhook.no = webhook_no where lane.tenant_no = any(:nos) and not deleted`,
).returning<{ tenantNo: number; active: number; failing: number; pending: number }>();

interface Query {
  q?: string;
  failing?: boolean;
  cursor?: string | null;
  limit: number;
}

/** One page of the workspace's tenants, by id. */
export async function listTenants(
  { services: { db }, caller }: SignedInContext,
  { q = '', failing, cursor, limit }: Query,
) {
  const page = {
    workspaceNo: caller.workspaceNo,
    after: cursor ?? '',
    pattern: `%${fold(q).replaceAll(/[!%_]/g, '!$&')}%`,
    limit: limit + 1,
  };
  const candidates = await db.sql.run(failing ? selectFailing : selectMatching, page);
  const found = await db.sql.run(selectPage, { ...page, nos: candidates.map(({ no }) => no) });
  const lanes = await db.sql.run(selectHealth, { nos: found.map(({ no }) => no) });
  const lanesOf = Map.groupBy(lanes, ({ tenantNo }) => tenantNo);
  const tenants = found.slice(0, limit).map((tenant) => {
    const own = lanesOf.get(tenant.no) ?? [];
    const sum = (field: 'active' | 'failing' | 'pending') =>
      own.reduce((total, lane) => total + lane[field], 0);
    return {
      ...tenant,
      health: {
        webhooks: own.length,
        active: sum('active'),
        failing: sum('failing'),
        pending: sum('pending'),
      },
    };
  });
  return { tenants, nextCursor: cursorAfter(found, limit) };
}
