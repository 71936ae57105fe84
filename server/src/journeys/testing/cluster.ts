import { setTimeout as pause } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { ApiClient } from '../../testing/client.ts';
import { spawnServer } from '../../testing/process.ts';
import { emptyStorage } from '../../testing/storage.ts';
import { addPublisher } from '../../testing/webhook.ts';

/** The same user, talking to another node. */
export const at = (node: { url: string }, user: ApiClient): ApiClient =>
  new ApiClient(node.url, user.headers);

/** Starts a process for each role, all at once, on one empty PostgreSQL database. The first must serve the API. */
export async function startCluster<const Roles extends string[]>(roles: Roles, serverUrl?: string) {
  const storage = await emptyStorage('postgres', serverUrl);
  const settings = { ...storage, PAGEDROP_METRICS_TOKEN: 'for-tests' };
  const nodes = await Promise.all(roles.map((role) => spawnServer(settings, ['--role', role])));
  const admin = await nodes[0].nobody.signIn();
  return {
    storage,
    nodes: nodes as { [Index in keyof Roles]: (typeof nodes)[number] },
    admin,
    ...(await addPublisher(admin)),
  };
}

export async function attemptsMadeBy(node: { url: string }): Promise<number> {
  const { text } = await new ApiClient(node.url, { authorization: 'Bearer for-tests' }).send(
    'GET',
    '/metrics',
  );
  const totals = text.matchAll(/^pagedrop_attempts_total\S* (\d+)$/gm);
  return totals.reduce((sum, [, total]) => sum + Number(total), 0);
}

/** Publishes through each client until stopped, and remembers what was acknowledged and what was refused. */
export function keepPublishing(clients: ApiClient[]) {
  const acknowledged: string[] = [];
  const refusals = new Set<string>();
  const stopped = new AbortController();
  const loops = clients.map(async (client) => {
    while (!stopped.signal.aborted) {
      // A node that has been killed gives no answer at all.
      const answer = await client
        .send('POST', '/api/events', { event: 'order.paid', data: {} })
        .catch(() => null);
      if (answer?.status === 200) acknowledged.push(answer.body.id);
      else if (answer) refusals.add(`${answer.status}, Retry-After ${answer.headers.get('retry-after')}`);
      await pause(10);
    }
  });
  onTestFinished(() => stopped.abort());
  return {
    acknowledged,
    refusals,
    async stop() {
      stopped.abort();
      await Promise.all(loops);
    },
  };
}

/** The ids that a receiver has yet to see. */
export function missingFrom(receiver: { requests: { id: string }[] }, ids: string[]): string[] {
  const arrived = new Set(receiver.requests.map(({ id }) => id));
  return ids.filter((id) => !arrived.has(id));
}
