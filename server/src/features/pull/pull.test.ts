import { Webhook as Verifier } from 'standardwebhooks';
import { expect, inject, test } from 'vitest';
import { startServer, startTestApp } from '../../testing/app.ts';
import { spawnCommand } from '../../testing/process.ts';
import { startReceiver } from '../../testing/receiver.ts';
import { addPublisher } from '../../testing/webhook.ts';

async function addConsumer(app, settings = {}) {
  const { webhook, secret } = await app.admin.post('/api/webhooks', {
    pull: true,
    events: ['order.*'],
    ...settings,
  });
  const path = `/api/webhooks/${webhook.id}`;
  const call = async (route, input, { url = app.url, bearer = secret, signal } = {}) => {
    const headers = { authorization: `Bearer ${bearer}` };
    const response = await fetch(`${url}${path}/${route}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(input),
      signal,
    });
    return { status: response.status, ...(await response.json()) };
  };
  const read = async () => (await app.admin.get(path)).webhook;
  return {
    ...webhook,
    secret,
    path,
    call,
    read,
    pull: async (input = {}, options) => (await call('pull', input, options)).messages,
    ack: (messages, result = { ok: true }, options) =>
      call('ack', { results: messages.map(({ lease }) => ({ lease, ...result })) }, options),
    isConnected: (connected) => expect.poll(async () => (await read()).consumer.connected).toBe(connected),
    detailOf: (message) => app.admin.get(`/api/deliveries/${message.headers['x-pagedrop-delivery']}`),
  };
}

async function start(settings) {
  const app = await startTestApp();
  return { ...app, ...(await addPublisher(app.admin)), hook: await addConsumer(app, settings) };
}

const numbersOf = (messages) => messages.map(({ body }) => JSON.parse(body).data.n);

test('messages are what a push would send, and results, expiry, retries and replay go as for a push', async () => {
  const { hook, admin, publishMany, advance } = await start({
    headers: { 'X-Key': 'custom value' },
    retry: [60],
  });
  expect(await hook.read()).toMatchObject({ url: null, consumer: { connected: false, lastSeenAt: null } });
  const ids = await publishMany(5);
  const [done, failed, lost, untried] = await hook.pull({ limit: 4 });
  expect(new Verifier(hook.secret).verify(done.body, done.headers)).toMatchObject({ data: { n: 0 } });
  expect(done.headers).toMatchObject({ 'webhook-id': ids[0], 'x-key': 'custom value' });

  const results = [
    { lease: done.lease, ok: true },
    { lease: failed.lease, ok: false, status: 410, detail: 'no custom value\0' },
    { lease: done.lease, ok: false },
  ];
  expect(await hook.call('ack', { results, release: [untried.lease] })).toMatchObject({
    recorded: 2,
    expired: [done.lease],
  });
  const { attempts } = await hook.detailOf(failed);
  expect(attempts).toMatchObject([{ status: 410, preview: 'no [hidden]\uFFFD', request: { url: null } }]);
  expect(attempts[0].request.headers['webhook-signature']).toBe(failed.headers['webhook-signature']);
  const rest = await hook.pull();
  expect(numbersOf(rest)).toEqual([3, 4]);
  await hook.ack(rest);

  await advance(31_000);
  const again = await hook.pull();
  expect(again).toMatchObject([{ body: lost.body }]);
  expect(await hook.ack([lost])).toMatchObject({ recorded: 0 });
  await hook.ack(again);

  await advance(20 * 24 * 3_600_000);
  await hook.ack(await hook.pull(), { ok: false, detail: 'still broken' });
  const { delivery } = await hook.detailOf(failed);
  expect(delivery).toMatchObject({ status: 'FAILED', attempts: 2, error: 'rejected' });
  await admin.post(`/api/deliveries/${delivery.id}/replay`);
  expect(numbersOf(await hook.pull())).toEqual([1]);
  expect(await hook.read()).toMatchObject({ active: true, health: { pending: 1, inFlight: 1, failed: 0 } });
});

test('several consumers get each event once, and a key in order, across nodes', async () => {
  const app = await start({ ordered: true });
  const { hook, publishMany, storage } = app;
  const other = inject('database') === 'postgres' ? await startServer({ storage, role: 'api' }) : app;
  const stop = new AbortController();
  const seen = [];
  const consumers = [app, other, other, app].map(async ({ url }) => {
    for (;;) {
      const messages = await hook.pull({ limit: 3, waitSeconds: 30 }, { url, signal: stop.signal });
      seen.push(...numbersOf(messages));
      await hook.ack(messages, { ok: true }, { url: other.url });
    }
  });
  await hook.isConnected(true);
  await publishMany(100, (n) => `key ${n % 10}`);
  await expect.poll(async () => (await hook.read()).health.pending).toBe(0);
  stop.abort();
  await Promise.allSettled(consumers);
  expect(seen).toHaveLength(100);
  for (const ofKey of Map.groupBy(seen, (n) => n % 10).values())
    expect(ofKey).toEqual(ofKey.toSorted((a, b) => a - b));
  await hook.isConnected(false);
});

test('a waiting pull ends for an event from any node, a due retry, a revoked secret and a shutdown', async () => {
  const app = await start({ retry: [0.2] });
  const { hook, admin, publish, storage } = app;
  const node = inject('database') === 'postgres' ? await startServer({ storage, role: 'api' }) : app;
  const wait = async (bearer) => {
    const answer = hook.call(
      'pull',
      { waitSeconds: 30 },
      { url: node.url, bearer, signal: AbortSignal.timeout(25_000) },
    );
    // Pulls are served in turn, so this one's answer shows that the other is waiting.
    await hook.call('pull', { waitSeconds: 0.1 }, { url: node.url, bearer });
    return { answer };
  };

  const first = await wait();
  await publish({ n: 1 });
  await hook.ack((await first.answer).messages, { ok: false });
  const retried = await hook.pull({ waitSeconds: 30 }, { url: node.url });
  expect(numbersOf(retried)).toEqual([1]);
  await hook.ack(retried);

  const { secret } = await admin.post(`${hook.path}/rotation`);
  const [withOld, withNew] = [await wait(), await wait(secret)];
  await admin.post(`${hook.path}/rotation/activate`);
  await admin.post(`${hook.path}/rotation/finish`);
  expect(await withOld.answer).toMatchObject({ status: 401 });
  await node.close();
  expect(await withNew.answer).toEqual({ status: 200, messages: [] });
});

test("only its own secret reaches a webhook's leases, and settings hold for pulling too", async () => {
  const app = await start({
    format: 'custom',
    template: '{{ 6 | divided_by: data.n }}',
    filter: { n: [0, 1, 2] },
  });
  const { hook, admin, publishMany, publish } = app;
  const other = await addConsumer(app, { events: ['share_visited'] });
  expect(await other.read()).toMatchObject({ retry: true });
  await publishMany(4);
  expect(await hook.call('pull', {}, { bearer: other.secret })).toMatchObject({ status: 401 });
  expect(await hook.call('pull', { limit: 1001 })).toMatchObject({ status: 400 });
  expect(await hook.ack([{ lease: 'nonsense' }])).toMatchObject({ status: 400 });

  const messages = await hook.pull({ limit: 1, waitSeconds: 10 });
  expect(messages).toMatchObject([{ body: '6' }]);
  expect(await other.ack(messages)).toMatchObject({ recorded: 0 });
  await admin.patch(hook.path, { active: false });
  expect(await hook.pull()).toEqual([]);
  expect(await hook.ack(messages)).toMatchObject({ recorded: 1 });
  expect((await hook.read()).health).toMatchObject({ pending: 1, failed: 1 });

  const receiver = await startReceiver();
  expect((await admin.send('PATCH', hook.path, { url: receiver.url })).status).toBe(400);
  await admin.patch(hook.path, { pull: false, url: receiver.url, active: true });
  expect(await receiver.waitFor(1)).toMatchObject([{ body: '3' }]);
  expect(await hook.call('pull', {})).toMatchObject({ status: 409 });

  await admin.patch(other.path, { events: ['order.*'] });
  for (let count = 0; count < 36; count++) await publish({ text: 'x'.repeat(250_000) });
  expect([(await other.pull()).length, (await other.pull()).length]).toEqual([33, 3]);
});

test('pagedrop listen forwards, reports the answer, and catches up after PageDrop was away', async () => {
  const app = await start();
  const { hook, publish, storage } = app;
  const local = await startReceiver(({ json }) => (json.data.n === 2 ? 500 : 200));
  const listen = (secrets) =>
    spawnCommand(['listen', '--from', app.url, '--webhook', hook.id, '--forward', local.url], {
      PAGEDROP_SECRETS: secrets,
      FORCE_COLOR: '0',
    });
  const wrong = `whsec_${'A'.repeat(43)}=`;
  expect(await listen(wrong).exited).toMatchObject({ code: 1, output: expect.stringContaining('401') });

  const before = await publish({ n: 1 });
  const listener = listen(`${wrong},${hook.secret}`);
  const [request] = await local.waitFor(1);
  expect(new Verifier(hook.secret).verify(request.body, request.headers)).toMatchObject({ data: { n: 1 } });
  await publish({ n: 2 });
  const [, refused] = await local.waitFor(2);
  await expect
    .poll(async () => (await hook.detailOf(refused)).attempts)
    .toMatchObject([{ status: 500, error: 'server_error' }]);
  expect(listener.output()).toMatch(new RegExp(`delivered order.paid  ${before}  200 OK  \\d+ ms`));
  await hook.isConnected(true);

  await app.close();
  await expect.poll(listener.output).toContain('offline');
  const { advance } = await startServer({ storage, env: { PORT: new URL(app.url).port } });
  await expect.poll(() => publish({ n: 3 })).toBeTruthy();
  await expect.poll(() => local.requests.map(({ json }) => json.data.n)).toContain(3);
  expect(await listener.stop('SIGINT')).toMatchObject({ code: 0 });
  await advance(6000);
  await hook.isConnected(false);
});

test('consumers hold at most 20,000 messages, and a waiting pull gets more once one is acknowledged', async () => {
  const { hook, publishMany } = await start();
  await publishMany(20_001);
  let last;
  for (let pulls = 0; pulls < 20; pulls++) last = await hook.pull({ limit: 1000, leaseSeconds: 300 });
  expect(await hook.pull()).toEqual([]);
  const waiting = hook.pull({ waitSeconds: 20 });
  await hook.ack(last.slice(0, 1));
  expect(numbersOf(await waiting)).toEqual([20_000]);
});
