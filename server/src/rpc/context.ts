import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Database } from '../db/database.ts';
import type { WorkspaceRole } from '../db/entities/workspaces.ts';
import type { OutboundClient } from '../outbound/client.ts';
import type { TargetGuard } from '../outbound/target-rules.ts';
import type { Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import type { Logger } from '../platform/logger.ts';
import type { SecretBox } from '../platform/secret-box.ts';
import type { Queue } from '../queue/queue.ts';

export interface Outbound {
  guard: TargetGuard;
  client: OutboundClient;
}

export interface Services {
  readonly config: Config;
  readonly log: Logger;
  readonly clock: Clock;
  readonly db: Database;
  readonly secrets: SecretBox;
  readonly queue: Queue;
  /** Tenants are outsiders, so their webhooks go by target rules of their own. */
  readonly outboundFor: (owner: { workspaceNo: number; tenantNo: number }) => Outbound;
  /** The origin that links are made with. The default is known only once the port is. */
  readonly publicUrl: () => string;
  onClose(cleanUp: () => Promise<unknown>): void;
}

/** What a request's cookie or token stands for. */
export interface Credential {
  kind: 'session' | 'bot' | 'key' | 'portal';
  /** Who is signed in, or who made the token. A token may never do more than its maker. */
  userId: string;
  role: 'admin' | 'member';
  /** The workspace that the request is about. */
  workspaceNo: number;
  /** The role in each workspace that is within reach. A token has one. */
  roles: ReadonlyMap<number, WorkspaceRole>;
  /** The tenant that a portal token is confined to. */
  tenant?: { no: number; id: string };
  /** The id of a bot token or an API key. */
  tokenId?: string;
  /** For those: the version of their workspace's event types, as this request found it. */
  catalogueVersion?: number;
  /** How the audit trail names this caller. */
  label: string;
}

/** A credential that a route has admitted. */
export interface Caller extends Credential {
  /** The kind of route. */
  access: 'account' | 'admin' | 'session' | 'bot' | 'publisher' | 'key' | 'portal';
  /** The least role that the route takes. */
  needs: WorkspaceRole;
}

export interface Context {
  services: Services;
  caller: Credential | null;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface SignedInContext extends Context {
  caller: Caller;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on routes under /api, before the body is read. */
    caller: Credential | null;
    /** The bytes of a JSON body, for checking a signature. */
    rawBody: Buffer | null;
    /** For a long poll, which is no load on the server while it waits. */
    startWaiting(): void;
  }
}

/** State that a feature keeps for the life of a server, such as a batcher, made on first use. */
export function perServer<State>(create: (services: Services) => State): (services: Services) => State {
  const states = new WeakMap<Services, State>();
  return (services) => {
    let state = states.get(services);
    if (state === undefined) states.set(services, (state = create(services)));
    return state;
  };
}
