import { setTimeout as pause } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { ApiClient } from '../testing/client.ts';
import { addWebhook } from '../testing/webhook.ts';
import { at, attemptsMadeBy, missingFrom, startCluster } from './testing/cluster.ts';

const event = { event: 'order.paid', data: {} };

test('three nodes that start together send each event once, within concurrency, rate and order', async () => {
  const { nodes, admin } = await startCluster(['all', 'all', 'all']);
  expect((await admin.get('/api/users')).users).toHaveLength(1);

  let inFlight = 0;
  let mostInFlight = 0;
  const narrow = await addWebhook(admin, { concurrency: 4 }, async () => {
    mostInFlight = Math.max(mostInFlight, ++inFlight);
    await pause(5);
    inFlight--;
    return 200;
  });
  const rateLimit = 200;
  const arrivals: number[] = [];
  const limited = await addWebhook(admin, { rateLimit }, () => (arrivals.push(Date.now()), 200));
  const accepted = new Map<string, number[]>();
  const failedOnce = new Set<string>();
  const ordered = await addWebhook(admin, { ordered: true, retry: [0.01] }, ({ id, json: { data } }) => {
    if (data.n % 7 === 0 && !failedOnce.has(id)) return (failedOnce.add(id), 500);
    accepted.set(data.key, [...(accepted.get(data.key) ?? []), data.n]);
    return 200;
  });
  const plain = await addWebhook(admin);

  const began = Date.now();
  const keys = Array.from({ length: 12 }, (_, index) => `key-${index}`);
  const sequence = Array.from({ length: 30 }, (_, n) => n);
  const ids: string[] = [];
  await Promise.all(
    keys.map(async (key, offset) => {
      // Each event of a key goes through another node than the one before it.
      for (const n of sequence) {
        const client = at(nodes[(n + offset) % 3], admin);
        ids.push((await client.post('/api/events', { ...event, key, data: { key, n } })).id);
      }
    }),
  );
  for (const hook of [narrow, limited, ordered, plain]) await hook.reaches({ pending: 0, failed: 0 });

  for (const { receiver } of [narrow, limited, plain]) {
    expect(receiver.requests.map(({ id }) => id).toSorted()).toEqual(ids.toSorted());
  }
  expect(mostInFlight).toBeLessThanOrEqual(4);
  // A busy machine can only make arrivals later, so this holds however slow the run is.
  const early = arrivals.filter((time, index) => index > rateLimit * ((time - began) / 1000 + 0.25));
  expect(early).toEqual([]);
  expect(Object.fromEntries(accepted)).toEqual(Object.fromEntries(keys.map((key) => [key, sequence])));
  const attempts = await Promise.all(nodes.map(attemptsMadeBy));
  expect(Math.min(...attempts)).toBeGreaterThan(0);
  expect(attempts.reduce((sum, made) => sum + made)).toBe(4 * ids.length + failedOnce.size);
});

test('an api node only answers, workers only deliver, and what is revoked is gone on all of them', async () => {
  const { nodes, admin, publishMany } = await startCluster(['api', 'api', 'worker', 'worker']);
  const [api, otherApi, ...workers] = nodes;
  const elsewhere = at(otherApi, admin);
  const hook = await addWebhook(admin, { retry: true });

  /** Publishes until each worker has made further attempts, and so has had the webhook's settings in use. */
  async function involveEveryWorker() {
    const before = await Promise.all(workers.map(attemptsMadeBy));
    for (const [index, worker] of workers.entries()) {
      while ((await attemptsMadeBy(worker)) === before[index]) {
        await publishMany(5);
        await hook.reaches({ pending: 0 });
      }
    }
  }
  await involveEveryWorker();
  expect([await attemptsMadeBy(api), await attemptsMadeBy(otherApi)]).toEqual([0, 0]);
  const worker = at(workers[0], admin);
  expect((await worker.send('GET', '/api/webhooks')).status).toBe(404);
  expect(await worker.get('/readyz')).toEqual({ ok: true });

  const { secret } = await elsewhere.post(`${hook.path}/rotation`);
  await admin.post(`${hook.path}/rotation/activate`);
  await elsewhere.post(`${hook.path}/rotation/finish`);
  hook.receiver.requests.length = 0;
  await involveEveryWorker();
  for (const { body, headers } of hook.receiver.requests) {
    new Webhook(secret).verify(body, headers);
    expect(() => new Webhook(hook.secret).verify(body, headers)).toThrow('No matching signature');
  }

  const token = await admin.post('/api/tokens', { name: 'short-lived' });
  const bot = new ApiClient(otherApi.url, { authorization: `Bearer ${token.secret}` });
  await bot.post('/api/events', event);
  await admin.delete(`/api/tokens/${token.token.id}`);
  expect((await bot.send('POST', '/api/events', event)).status).toBe(401);

  const witness = await addWebhook(admin);
  await elsewhere.delete(hook.path);
  const afterDelete = await publishMany(200);
  await expect.poll(() => missingFrom(witness.receiver, afterDelete)).toEqual([]);
  expect(missingFrom(hook.receiver, afterDelete)).toEqual(afterDelete);

  await admin.post('/api/auth/logout');
  expect((await elsewhere.send('GET', '/api/webhooks')).status).toBe(401);
});
