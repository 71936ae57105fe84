import type { AddressInfo } from 'node:net';
import { createServer } from './api/server.ts';
import { isOutage } from './db/errors.ts';
import { unlockSecrets } from './db/master-key.ts';
import { openDatabase } from './db/open.ts';
import { lockDataDirectory } from './db/serve-lock.ts';
import { Dispatcher } from './dispatch/dispatcher.ts';
import { createConfiguredAdmin } from './features/accounts/first-admin.ts';
import { forgetSessions } from './features/accounts/sessions.ts';
import { finishBackfills } from './features/event-log/backfill.ts';
import { logMaintenance } from './features/event-log/retention.ts';
import { forgetIdempotencyKeys } from './features/events/idempotency.ts';
import { mountHealth } from './features/operations/health.ts';
import { mountMetrics } from './features/operations/metrics.ts';
import { shareMaintenance } from './features/shares/maintenance.ts';
import { forgetPortalTokens } from './features/tenants/portal.ts';
import { sweepTenants } from './features/tenants/sweep.ts';
import { createOutboundClient } from './outbound/client.ts';
import { createTargetGuard, type TargetRules } from './outbound/target-rules.ts';
import { Maintenance } from './platform/maintenance.ts';
import type { Clock } from './platform/clock.ts';
import type { Config } from './platform/config.ts';
import type { Logger } from './platform/logger.ts';
import { StartupError } from './platform/startup-error.ts';
import { clockMaintenance, queueMaintenance } from './queue/maintenance.ts';
import { createQueue, type Queue } from './queue/queue.ts';
import { rescue } from './queue/rescue.ts';
import type { Outbound, Services } from './rpc/context.ts';
import { forgetThrottles } from './rpc/throttle.ts';

export type Role = 'all' | 'api' | 'worker';

export interface AppOptions {
  config: Config;
  log: Logger;
  role?: Role;
  clock?: Clock;
}

export interface App {
  /** Where this node listens, which may differ from the public URL. */
  url: string;
  services: Services;
  dispatcher: Dispatcher;
  maintenance: Maintenance;
  /** Finishes the requests and attempts under way, records them, and lets go of everything. */
  close(): Promise<void>;
}

/** Both parts refuse a malformed setting, in words that name it. */
function outboundBy(rules: TargetRules, proxyUrl: string | undefined): Outbound {
  try {
    const guard = createTargetGuard(rules);
    return { guard, client: createOutboundClient({ guard, proxyUrl }) };
  } catch (error) {
    throw new StartupError((error as Error).message);
  }
}

/** On a full disk the server still starts, so that it can be read. The leases are rescued once there is room. */
async function rescueAll(queue: Queue, log: Logger): Promise<void> {
  try {
    while (await rescue(queue, Number.MAX_SAFE_INTEGER));
  } catch (err) {
    if (!isOutage(err)) throw err;
    log.error({ err }, 'could not record the attempts that were interrupted');
  }
}

function urlOf(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return new URL(`http://${name.includes(':') ? `[${name}]` : name}:${port}`).origin;
}

export async function startApp({ config, log, role = 'all', clock }: AppOptions): Promise<App> {
  if (role !== 'all' && !config.databaseUrl) {
    throw new StartupError(
      `--role ${role} needs PostgreSQL: set DATABASE_URL. On SQLite, one process does everything.`,
    );
  }
  // Disposed in reverse, whether start-up fails or the app is closed.
  await using starting = new AsyncDisposableStack();
  const { targetRules, tenantTargetRules, egressProxy: proxyUrl } = config;
  const [own, tenants] = [outboundBy(targetRules, proxyUrl), outboundBy(tenantTargetRules, proxyUrl)];
  for (const { client } of [own, tenants]) starting.defer(() => client.close());
  if (!config.databaseUrl) starting.defer(lockDataDirectory(config.dataDirectory));
  const db = starting.adopt(await openDatabase(config, log, clock), (opened) => opened.close());
  const secrets = await unlockSecrets(db, config);
  const featureCleanUps = starting.use(new AsyncDisposableStack());

  let url = '';
  const queue = await createQueue(db, secrets);
  const services: Services = {
    config,
    log,
    clock: db.clock,
    db,
    secrets,
    queue,
    outboundFor: ({ workspaceNo, tenantNo }) => (tenantNo === workspaceNo ? own : tenants),
    publicUrl: () => config.publicUrl ?? url,
    onClose: (cleanUp) => featureCleanUps.defer(async () => void (await cleanUp())),
  };
  await createConfiguredAdmin(services);
  const dispatcher = new Dispatcher(queue, { targetRules, tenantTargetRules, proxyUrl }, log);
  const tasks = [
    ...queueMaintenance(queue, config.failedRetentionDays),
    ...shareMaintenance(queue),
    forgetIdempotencyKeys(db),
    forgetThrottles(db),
    forgetSessions(db),
    forgetPortalTokens(db),
    sweepTenants(queue),
    ...logMaintenance(queue, config),
    finishBackfills(queue),
  ];
  const maintenance = new Maintenance([...clockMaintenance(queue), ...(role === 'api' ? [] : tasks)], log);

  const server = await createServer(services, role !== 'worker');
  mountHealth(server, db);
  await mountMetrics(server, services, queue.observers);
  starting.defer(
    async () => void (await Promise.all([server.close(), maintenance.stop(), dispatcher.stop()])),
  );
  // A burst of connections past the backlog would wait seconds for the kernel to try them again.
  await server.listen({ host: config.host, port: config.port, backlog: 4096 }).catch((error: Error) => {
    throw new StartupError(
      `Can't listen on ${config.host}:${config.port} (${error.message}). Set HOST or PORT.`,
    );
  });
  url = urlOf(config.host, (server.server.address() as AddressInfo).port);

  if (role !== 'api') {
    // With SQLite this is the only server, so every lease belongs to one that died.
    if (db.kind === 'sqlite') await rescueAll(queue, log);
    await dispatcher.start();
  }
  maintenance.start();
  const running = starting.move();
  return { url, services, dispatcher, maintenance, close: () => running.disposeAsync() };
}
