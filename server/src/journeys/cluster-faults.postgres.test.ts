import { Client } from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../../scripts/postgres.ts';
import { spawnServer } from '../testing/process.ts';
import { addWebhook } from '../testing/webhook.ts';
import { at, keepPublishing, missingFrom, startCluster } from './testing/cluster.ts';

async function countListeners(url: string): Promise<number> {
  const client = new Client(url);
  await client.connect();
  const { rows } = await client.query(`select from pg_stat_activity where query like 'listen %'`);
  await client.end();
  return rows.length;
}

test('with one node frozen past its lease and one killed, the survivors deliver everything', async () => {
  const { nodes, admin, storage } = await startCluster(['api', 'all']);
  const frozen = nodes[1];
  const retrying = await addWebhook(admin, { retry: true, concurrency: 512 });
  const single = await addWebhook(admin, { concurrency: 512 });
  const load = keepPublishing([admin, at(frozen, admin), at(frozen, admin)]);

  /** Strikes the only node that is delivering, in the middle of attempts on both webhooks. */
  async function strikeMidAttempt(strike: () => unknown): Promise<string[]> {
    const release = Promise.withResolvers<number>();
    const held = [retrying, single].map(({ receiver }) => {
      const ids: string[] = [];
      receiver.respond = ({ id }) => (ids.push(id), release.promise);
      return ids;
    });
    await expect.poll(() => held.every((ids) => ids.length > 0)).toBe(true);
    const firsts = held.map((ids) => ids[0]);
    await strike();
    release.resolve(200);
    return firsts;
  }
  await single.receiver.waitFor(20);
  const caught = [await strikeMidAttempt(() => frozen.child.kill('SIGSTOP'))];
  const killed = await spawnServer(storage, ['--role', 'worker']);
  caught.push(await strikeMidAttempt(() => killed.stop('SIGKILL')));
  await spawnServer(storage, ['--role', 'worker']);

  for (const [retried, notRetried] of caught) {
    await expect
      .poll(() => retrying.receiver.requests.filter(({ id }) => id === retried).length)
      .toBeGreaterThan(1);
    await expect
      .poll(() => single.deliveries(`eventId=${notRetried}`))
      .toMatchObject([{ status: 'FAILED', error: 'interrupted', attempts: 1 }]);
  }
  const whileFrozen = [...load.acknowledged];
  await expect.poll(() => missingFrom(retrying.receiver, whileFrozen)).toEqual([]);

  // What the thawed node still believes it holds counts for nothing, and it is of use again.
  frozen.child.kill('SIGCONT');
  await load.stop();
  await expect.poll(async () => (await frozen.nobody.send('GET', '/readyz')).status).toBe(200);
  const last = await at(frozen, admin).post('/api/events', { event: 'order.paid', data: {} });
  const acknowledged = [...load.acknowledged, last.id];
  for (const hook of [retrying, single]) await hook.reaches({ pending: 0 });
  expect(missingFrom(retrying.receiver, acknowledged)).toEqual([]);
  const sent = single.receiver.requests.map(({ id }) => id);
  expect(new Set(sent).size).toBe(sent.length);
  for (const id of missingFrom(single.receiver, acknowledged)) {
    expect(await single.deliveries(`eventId=${id}`)).toMatchObject([{ status: 'FAILED' }]);
  }
  expect([...load.refusals].filter((refusal) => !refusal.startsWith('503'))).toEqual([]);
});

test('while PostgreSQL restarts the answer is 503, and afterwards every node carries on by itself', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const { nodes, admin } = await startCluster(['api', 'all', 'worker'], postgres.url);
  const hook = await addWebhook(admin, { retry: true });
  const load = keepPublishing([admin, admin, at(nodes[1], admin), at(nodes[1], admin)]);
  await hook.receiver.waitFor(50);
  expect(await countListeners(postgres.url)).toBe(2);

  await postgres.restart(async () => {
    const answer = await admin.send('POST', '/api/events', { event: 'order.paid', data: {} });
    expect([answer.status, answer.body.error.code]).toEqual([503, 'SERVICE_UNAVAILABLE']);
    for (const { nobody } of nodes) {
      expect((await nobody.send('GET', '/readyz')).status).toBe(503);
      expect(await nobody.get('/healthz')).toEqual({ ok: true });
    }
  });

  const soFar = load.acknowledged.length;
  await expect.poll(() => load.acknowledged.length).toBeGreaterThan(soFar + 50);
  await load.stop();
  await expect.poll(() => missingFrom(hook.receiver, load.acknowledged)).toEqual([]);
  expect([...load.refusals]).toEqual(['503, Retry-After 2']);
  await expect.poll(() => countListeners(postgres.url)).toBe(2);
  for (const { nobody } of nodes) expect(await nobody.get('/readyz')).toEqual({ ok: true });
  for (const { code } of await Promise.all(nodes.map((node) => node.stop('SIGTERM')))) expect(code).toBe(0);
});
