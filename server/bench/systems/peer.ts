import { join } from 'node:path';
import { freePort } from '../../../scripts/free-port.ts';
import { answersReady, startServer } from '../harness/server-process.ts';
import { Api } from './api.ts';
import { postgresUrl, redisUrl } from './stores.ts';
import type { Account, PeerName, Surroundings, System } from './system.ts';

const STORES = {
  bullmq: redisUrl,
  'pg-boss': postgresUrl,
  'graphile-worker': postgresUrl,
  ceiling: () => Promise.resolve(''),
};

export async function startPeer(name: PeerName, surroundings: Surroundings): Promise<System> {
  const { cleanup, directory, env } = surroundings;
  const store = await STORES[name](surroundings);
  const port = await freePort();
  const main = join(import.meta.dirname, '../peers/main.ts');
  cleanup.use(
    await startServer({
      command: [process.execPath, main, name, String(port), store],
      env,
      log: join(directory, 'server.log'),
      probe: answersReady(port),
    }),
  );
  return { port, addAccount: (webhooks) => new Api(port).post<Account>('/accounts', webhooks) };
}
