import { Command, Option } from 'commander';
import type { Role } from '../app.ts';

const SETTINGS = `
Settings come from the environment; docs/configuration.md has them all:
  HOST, PORT               where to listen (127.0.0.1, 3000)
  PAGEDROP_DATA_DIR        the SQLite database and master key (./data)
  DATABASE_URL             postgres://… for several nodes, with PAGEDROP_MASTER_KEY
  PAGEDROP_PUBLIC_URL      the address that users reach it at
  PAGEDROP_ALLOW_TARGETS   local hosts and CIDRs that webhooks may go to, such as localhost`;

async function serve({ role }: { role: Role }): Promise<void> {
  const [{ startApp }, { readConfig }, { createLogger }, { setupLink }] = await Promise.all([
    import('../app.ts'),
    import('../platform/config.ts'),
    import('../platform/logger.ts'),
    import('../features/accounts/first-admin.ts'),
  ]);
  const config = readConfig(process.env);
  const log = createLogger(config.logLevel);
  // The handlers stay, as a terminal and a supervisor may both pass on the same signal.
  const stopped = new Promise<string>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve);
  });

  const app = await startApp({ config, log, role });
  await using running = new AsyncDisposableStack();
  running.defer(() => app.close());
  const link = role !== 'worker' && (await setupLink(app.services));
  log.info({ url: app.url, role, database: app.services.db.kind }, 'PageDrop is ready');
  // The link is a secret, so it stays out of the log.
  if (link)
    process.stderr.write(`\nOpen this link to create the first admin. It works once:\n\n  ${link}\n\n`);
  log.info({ signal: await stopped }, 'finishing the requests and deliveries under way');
  await running.disposeAsync();
  log.info('stopped');
}

export const serveCommand = (): Command =>
  new Command('serve')
    .description('serve the API and console, and deliver webhooks')
    .addOption(
      new Option('--role <role>', 'on PostgreSQL: "api" only answers requests, "worker" only delivers')
        .choices(['all', 'api', 'worker'])
        .default('all'),
    )
    .addHelpText('after', SETTINGS)
    .action(serve);
