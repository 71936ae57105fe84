// Adds cookies to Fastify's types, also for the console, which compiles only the router.
import '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import { hash, randomBytes } from 'node:crypto';
import { batchedRead } from '../../db/batch.ts';
import type { WorkspaceRole } from '../../db/entities/workspaces.ts';
import { statement } from '../../db/statement.ts';
import { workspaceIds } from '../../platform/ids.ts';
import { perServer, type Credential, type Services } from '../../rpc/context.ts';
import { bearerTokenOf } from '../../rpc/request-headers.ts';

export const SESSION_COOKIE = 'pagedrop_session';
export const WORKSPACE_HEADER = 'x-pagedrop-workspace';
export const TOKEN_PREFIXES = { bot: 'pdb_', key: 'pdk_', portal: 'pdp_' };

/** Session and token secrets are long and random, so a quick hash is enough to make a stolen table useless. */
export const hashSecret = (secret: string): string => hash('sha256', secret, 'base64url');

export const newSecret = (): string => randomBytes(32).toString('base64url');

export const sessionHashOf = (request: FastifyRequest): string =>
  hashSecret(request.cookies[SESSION_COOKIE] ?? '');

interface Found {
  secretHash: string;
  userId: string;
  workspaceNo: number;
  workspaceRole: WorkspaceRole;
}

/** A row for each of the user's workspaces. */
const selectSessions = statement(
  { hashes: 'text[]', now: 'int' },
  `select secret_hash, session.user_id, email, user_account.role, user_account.workspace_no as own_workspace_no,
     membership.workspace_no, membership.role as workspace_role
   from session join user_account on user_account.id = session.user_id
   join membership on membership.user_id = session.user_id
   where secret_hash = any(:hashes) and expires_at > :now and not disabled`,
).returning<Found & Pick<Credential, 'role'> & { email: string; ownWorkspaceNo: number }>();

const selectTokens = statement(
  { hashes: 'text[]' },
  `select secret_hash, api_token.id, kind, name, api_token.user_id, email, api_token.workspace_no,
     membership.role as workspace_role,
     (select catalogue_version from workspace where workspace.no = api_token.workspace_no) as catalogue_version
   from api_token join user_account on user_account.id = api_token.user_id
   join membership on membership.workspace_no = api_token.workspace_no and membership.user_id = api_token.user_id
   where secret_hash = any(:hashes) and not disabled`,
).returning<
  Found & { id: string; kind: 'bot' | 'key'; name: string; email: string; catalogueVersion: number }
>();

const selectPortalTokens = statement(
  { hashes: 'text[]', now: 'int' },
  `select portal_token.secret_hash, portal_token.user_id, tenant.no, tenant.id, tenant.workspace_no,
     case when read_only then 'viewer' else membership.role end as workspace_role
   from portal_token join tenant on tenant.no = tenant_no
   join user_account on user_account.id = portal_token.user_id
   join membership on membership.workspace_no = tenant.workspace_no and membership.user_id = portal_token.user_id
   left join api_token on api_token.id = key_id
   where portal_token.secret_hash = any(:hashes) and expires_at > :now and not disabled and not deleted
     and (key_id is null or api_token.id is not null)`,
).returning<Found & { no: number; id: string }>();

function byHash<Row extends Found>(
  rows: Row[],
  describe: (row: Row) => Pick<Credential, 'kind' | 'label'> & Partial<Credential>,
): Map<string, Credential> {
  const credentials = new Map<string, Credential>();
  for (const [secretHash, own] of Map.groupBy(rows, (row) => row.secretHash)) {
    const { userId, workspaceNo } = own[0]!;
    const roles = new Map(own.map((row) => [row.workspaceNo, row.workspaceRole]));
    credentials.set(secretHash, { userId, role: 'member', workspaceNo, roles, ...describe(own[0]!) });
  }
  return credentials;
}

// Looked up for every request and never cached, so that a revocation holds at once on every node.
const lookUps = perServer(({ db, clock }) => ({
  session: batchedRead(async (hashes: string[]) =>
    byHash(
      await db.sql.run(selectSessions, { hashes, now: clock.now() }),
      ({ email, role, ownWorkspaceNo }) => ({
        kind: 'session',
        label: email,
        role,
        workspaceNo: ownWorkspaceNo,
      }),
    ),
  ),
  token: batchedRead(async (hashes: string[]) =>
    byHash(await db.sql.run(selectTokens, { hashes }), ({ id, kind, name, email, catalogueVersion }) => ({
      kind,
      label: `${email} (${kind === 'bot' ? 'token' : 'key'} "${name}")`,
      tokenId: id,
      catalogueVersion,
    })),
  ),
  portal: batchedRead(async (hashes: string[]) =>
    byHash(await db.sql.run(selectPortalTokens, { hashes, now: clock.now() }), ({ no, id }) => ({
      kind: 'portal',
      label: `portal (tenant "${id}")`,
      tenant: { no, id },
    })),
  ),
}));

/** If a request has both a bearer token and a cookie, only the token counts. */
export async function authenticate(services: Services, request: FastifyRequest): Promise<Credential | null> {
  const token = bearerTokenOf(request);
  const secret = token ?? request.cookies[SESSION_COOKIE];
  if (!secret) return null;
  const kind = token ? (token.startsWith(TOKEN_PREFIXES.portal) ? 'portal' : 'token') : 'session';
  const credential = await lookUps(services)[kind](hashSecret(secret));
  if (!credential) return null;
  const named = request.headers[WORKSPACE_HEADER];
  return named ? { ...credential, workspaceNo: workspaceIds.parse(String(named)) } : credential;
}
