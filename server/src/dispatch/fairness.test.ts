import { expect, onTestFinished, test, vi } from 'vitest';
import { addWebhook, startWithWebhook } from '../testing/webhook.ts';
import { NodeCapacity } from './node-capacity.ts';

/** A receiver that holds every request until it is opened. */
function gate() {
  const { promise, resolve } = Promise.withResolvers();
  return { respond: () => promise, open: () => resolve(200) };
}

test('a healthy webhook goes at once behind 500 deliveries to a hanging one, which holds only its concurrency', async () => {
  const hanging = gate();
  const app = await startWithWebhook({ concurrency: 7 }, hanging.respond);
  await app.publishMany(500);
  await app.receiver.waitFor(7);
  const healthy = await addWebhook(app.admin);
  await app.publish();
  await healthy.newest({ status: 'SUCCESS' });
  expect((await app.hook.read()).health).toMatchObject({ pending: 501, inFlight: 7, failed: 0 });
  expect(app.receiver.requests).toHaveLength(7);
  hanging.open();
});

test('a rate limit spaces requests out, and waiting spends no attempt', async () => {
  const app = await startWithWebhook({ rateLimit: 20 });
  await app.publishMany(30);
  await app.hook.reaches({ pending: 0 });
  const deliveries = await app.hook.deliveries();
  expect(deliveries.map(({ status, attempts }) => `${status} ${attempts}`)).toEqual(
    Array(30).fill('SUCCESS 1'),
  );
  expect(Date.parse(deliveries[0].deliveredAt) - Date.parse(deliveries.at(-1).createdAt)).toBeGreaterThan(
    1400,
  );
  // A burst at the end would satisfy that too.
  const starts = [];
  for (const { id } of deliveries)
    starts.push(Date.parse((await app.admin.get(`/api/deliveries/${id}`)).attempts[0].startedAt));
  const inHalfASecond = starts.map((from) => starts.filter((at) => at >= from && at < from + 500).length);
  expect(Math.max(...inHalfASecond)).toBeLessThanOrEqual(14);
});

test('events of a key arrive in order through retries, and other keys do not wait', async () => {
  let blocked = true;
  const arrived = [];
  const app = await startWithWebhook({ ordered: true, retry: [60] }, ({ json: { data } }) => {
    if (blocked && data.n === 0) return 500;
    arrived.push(data.n);
    return 200;
  });
  await app.publishMany(40, (n) => `key ${n % 2}`);
  await app.hook.reaches({ pending: 20, inFlight: 0 });
  const odd = Array.from({ length: 20 }, (_, index) => index * 2 + 1);
  expect(arrived).toEqual(odd);

  blocked = false;
  await app.advance(70_000);
  await app.hook.reaches({ pending: 0 });
  expect(arrived.slice(20)).toEqual(odd.map((n) => n - 1));
});

test('a key moves on once its head has finally failed, and recovery keeps order', async () => {
  const app = await startWithWebhook({ ordered: true, retry: [0] }, ({ json }) =>
    json.data.n < 3 ? 500 : 200,
  );
  await app.publishMany(4);
  await app.hook.reaches({ pending: 0, failed: 3 });
  app.receiver.respond = () => 200;
  await app.admin.post(`${app.hook.path}/recover`);
  await app.hook.reaches({ pending: 0, failed: 0 });
  expect(app.receiver.requests.map(({ json }) => json.data.n)).toEqual([0, 0, 1, 1, 2, 2, 3, 0, 1, 2]);
});

test('one step resumes and recovers, so that what failed, what waited and what was skipped arrive in order', async () => {
  const app = await startWithWebhook({ ordered: true }, ({ json }) => (json.data.n === 1 ? 410 : 200));
  await app.publishMany(3);
  await app.hook.reaches({ state: 'inactive', failed: 1, pending: 1 });
  await app.publish({ n: 3 });
  app.receiver.respond = () => 200;
  expect(await app.admin.post(`${app.hook.path}/recover`, { resume: true })).toEqual({ count: 2 });
  await app.publish({ n: 4 });
  await app.hook.reaches({ state: 'healthy', pending: 0, skipped: 0 });
  expect(app.receiver.requests.map(({ json }) => json.data.n)).toEqual([0, 1, 1, 2, 3, 4]);
});

test('discarding what waits frees its key, singly and in bulk, and sends none of it', async () => {
  const app = await startWithWebhook({ ordered: true, retry: [3600] }, ({ json }) =>
    json.data.good ? 200 : 500,
  );
  await app.publish();
  const { id } = await app.hook.newest({ attempts: 1 });
  await app.publish({ good: true });
  await app.admin.post(`/api/deliveries/${id}/discard`);
  await app.hook.newest({ status: 'SUCCESS' });

  await app.publishMany(1200);
  await app.hook.reaches({ failureStreak: 1, inFlight: 0 });
  expect(await app.admin.post(`${app.hook.path}/discard`, { include: ['pending'] })).toEqual({ count: 1200 });
  await app.publish({ good: true });
  await app.hook.reaches({ state: 'healthy', pending: 0 });
  expect(app.receiver.requests).toHaveLength(4);
});

test('however many webhooks hang, a node keeps room for a newcomer, even of the same tenant', () => {
  const slots = new NodeCapacity();
  const held = new Map();
  function grow(tenantNo, webhookNo) {
    // An endpoint that has answered before isn't rationed.
    const answered = { tenantNo, webhookNo, size: 2 };
    slots.take(answered);
    slots.release({ lease: answered, result: { durationMs: 1000 } });
    const granted = slots.forTurn().admit({ tenantNo, webhookNo }, 512 - (held.get(webhookNo) ?? 0));
    for (let count = 0; count < granted; count++) slots.take({ tenantNo, webhookNo, size: 2 });
    held.set(webhookNo, (held.get(webhookNo) ?? 0) + granted);
    return granted;
  }
  for (let round = 0; round < 5; round++) for (let no = 0; no < 9; no++) grow('greedy', no);
  expect(grow('greedy', 9)).toBeGreaterThan(0);
  expect(grow('modest', 98)).toBe(512);
  for (let round = 0; round < 5; round++) for (let no = 10; no < 60; no++) grow(`user ${no % 5}`, no);
  expect(grow('newcomer', 99)).toBeGreaterThan(0);
  expect([...held.values()].reduce((a, b) => a + b)).toBeLessThan(4096 + 4 * held.size);
});

test('requests to endpoints that have never answered start one a millisecond, but each may always have one', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const slots = new NodeCapacity();
  const admit = (webhookNo) => slots.forTurn().admit({ tenantNo: 'user', webhookNo }, 100);
  vi.advanceTimersByTime(1000);
  expect([admit(1), admit(2)]).toEqual([32, 1]);
  vi.advanceTimersByTime(10);
  expect(admit(3)).toBe(10);
});
