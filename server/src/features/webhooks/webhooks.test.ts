import { verify as verifyLikeGitHub } from '@octokit/webhooks-methods';
import { Webhook as StandardWebhook } from 'standardwebhooks';
import { Webhook as SvixWebhook } from 'svix';
import { expect, test } from 'vitest';
import { Webhook } from '../../db/entities/webhooks.ts';
import { startTestApp } from '../../testing/app.ts';
import { addWebhook, startWithWebhook } from '../../testing/webhook.ts';

const BASIC = { url: 'https://example.com/hook', events: ['share_visited'] };

test('a delivery has the documented form, and passes verifiers that others wrote', async () => {
  const app = await startWithWebhook();
  const path = "/a/../b%2Fc?x=1&y='2'&z=%20";
  await app.admin.patch(app.hook.path, { url: new URL(app.receiver.url).origin + path });
  const eventId = await app.publish({ name: '季度😀' });
  const [{ url, headers, body, json }] = await app.receiver.waitFor(1);

  expect(url).toBe(path);
  expect(Object.keys(json)).toEqual(['event', 'timestamp', 'data']);
  expect(json.timestamp).toMatch(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
  expect(headers).toMatchObject({
    'content-type': 'application/json',
    'content-length': String(Buffer.byteLength(body)),
    'user-agent': 'PageDrop-Webhook/1.0',
    'x-pagedrop-event': 'order.paid',
    'x-pagedrop-delivery': (await app.hook.deliveries())[0].id,
    'webhook-id': eventId,
  });
  expect(new StandardWebhook(app.hook.secret).verify(body, headers)).toEqual(json);
  expect(() => new SvixWebhook(app.hook.secret).verify(body, headers)).not.toThrow();
  expect(await verifyLikeGitHub(app.hook.secret, body, headers['x-pagedrop-signature'])).toBe(true);
});

test('settings have their defaults, and a change touches only what it names', async () => {
  const { admin } = await startTestApp();
  const { webhook } = await admin.post('/api/webhooks', { ...BASIC, url: '  HTTPS://Example.com/Hook \n' });
  const path = `/api/webhooks/${webhook.id}`;
  const defaults = {
    active: true,
    retry: false,
    ordered: false,
    concurrency: 32,
    rateLimit: null,
    filter: null,
    headers: {},
    receipts: false,
    historyLimit: 50,
  };
  expect((await admin.get(path)).webhook).toMatchObject({ ...defaults, url: 'HTTPS://Example.com/Hook' });

  const changes = {
    retry: [1, 2.5],
    rateLimit: 0.5,
    filter: { 'a.b': ['x', 1, true, null] },
    description: '<b>=1+1',
  };
  expect((await admin.patch(path, changes)).webhook).toMatchObject({ ...defaults, ...changes });
  await admin.patch(path, { concurrency: 512, retry: true });
  expect((await admin.get(path)).webhook).toMatchObject({
    ...defaults,
    ...changes,
    concurrency: 512,
    retry: true,
  });
});

test('bad input is refused by the name of its field, and stores nothing', async () => {
  const { admin } = await startTestApp({ env: { PAGEDROP_ALLOW_TARGETS: '' } });
  const cases = [
    [{ url: undefined }, /^url: is required/],
    [{ url: 'example.com' }, /^url: /],
    [{ url: 'http://localhost:9000/' }, /^url: .*PAGEDROP_ALLOW_TARGETS/],
    [{ url: 'https://user:pw@example.com/' }, /^url: /],
    [{ url: 'https://example.com/'.padEnd(2049, 'a') }, /^url: .*2,048/],
    [{ events: [] }, /^events: /],
    [{ events: 'share_visited' }, /^events: must be a list/],
    [{ events: ['share_visted'] }, /^events\.0: "share_visted" is not a known event/],
    [{ events: ['*.paid'] }, /^events\.0: /],
    [{ concurrency: 513 }, /^concurrency: /],
    [{ rateLimit: 0 }, /^rateLimit: /],
    [{ retry: [-1] }, /^retry/],
    [{ historyLimit: 1_000_001 }, /^historyLimit: /],
    [{ filter: { plan: 'pro' } }, /^filter\.plan: must be a list/],
    [{ headers: { 'Webhook-Signature': 'x' } }, /^headers\.Webhook-Signature: /],
    [{ headers: { 'X-A': 'a\r\nX-B: b' } }, /^headers\.X-A: /],
    [{ description: 'a\0b' }, /^description: /],
    [{ retries: true }, /retries/],
  ];
  for (const [change, message] of cases) {
    const { status, body } = await admin.send('POST', '/api/webhooks', Object.assign({}, BASIC, change));
    expect({ status, message: body.error?.message }).toEqual({
      status: 400,
      message: expect.stringMatching(message),
    });
  }
  expect(await admin.get('/api/webhooks')).toEqual({ webhooks: [] });
  await admin.post('/api/webhooks', { ...BASIC, url: 'https://example.com/'.padEnd(2048, 'a') });
});

test('at most 10 are active, also under concurrent creation and reactivation', async () => {
  const { admin } = await startTestApp();
  const paused = await Promise.all(
    Array.from({ length: 8 }, () => admin.post('/api/webhooks', { ...BASIC, active: false })),
  );
  const answers = await Promise.all([
    ...Array.from({ length: 8 }, () => admin.send('POST', '/api/webhooks', BASIC)),
    ...paused.map(({ webhook }) => admin.send('PATCH', `/api/webhooks/${webhook.id}`, { active: true })),
  ]);
  expect(answers.map(({ status }) => status).toSorted()).toEqual([
    ...Array(10).fill(200),
    ...Array(6).fill(409),
  ]);
  expect((await admin.get('/api/webhooks')).webhooks.filter(({ active }) => active)).toHaveLength(10);
});

test('a user has at most 100, and a deleted one makes room at once', async () => {
  const { admin } = await startTestApp();
  const create = () => admin.send('POST', '/api/webhooks', { ...BASIC, active: false });
  const answers = await Promise.all(Array.from({ length: 101 }, create));
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject([
    { status: 409, text: expect.stringContaining('100 webhooks') },
  ]);
  await admin.delete(`/api/webhooks/${answers.find(({ status }) => status === 200).body.webhook.id}`);
  expect((await create()).status).toBe(200);
});

test('patterns and filters choose what a webhook gets', async () => {
  const app = await startWithWebhook({ filter: { 'customer.plan': ['pro', 'max'], paid: [true] } });
  await app.admin.post('/api/event-types', { name: 'orders' });
  const everything = await addWebhook(app.admin, { events: ['*'] });
  const wanted = await app.publish({ customer: { plan: 'pro' }, paid: true });
  await app.publish({ customer: { plan: 'pro' }, paid: 'true' });
  await app.publish({ customer: null, paid: true });
  await app.publish({ customer: { plan: 'pro' }, paid: true }, { event: 'orders' });
  expect(await app.hook.deliveries()).toMatchObject([{ eventId: wanted }]);
  expect(await everything.deliveries()).toHaveLength(4);
});

test('custom headers are sent, kept when given as null, and stored encrypted like the secret', async () => {
  const app = await startWithWebhook({ headers: { Authorization: 'Bearer hunter2', 'X-Old': 'old' } });
  const { headers } = await app.hook.read();
  expect(headers).toEqual({ Authorization: null, 'X-Old': null });
  await app.admin.patch(app.hook.path, { headers: { Authorization: null, 'X-New': 'new' } });
  await app.publish();
  const [request] = await app.receiver.waitFor(1);
  expect(request.headers).toMatchObject({ authorization: 'Bearer hunter2', 'x-new': 'new' });
  expect(request.headers['x-old']).toBeUndefined();

  const stored = JSON.stringify(await app.services.db.em.findAll(Webhook));
  expect(stored).not.toContain('hunter2');
  expect(stored).not.toContain(app.hook.secret.slice('whsec_'.length));
});

test('a custom header value stays hidden when the endpoint echoes it, even across the cap of the preview', async () => {
  const app = await startWithWebhook(
    { headers: { Authorization: 'Bearer hunter2/"hunter2' } },
    ({ headers }, response) => {
      const echo =
        JSON.stringify({ token: headers.authorization.slice(7) }).padEnd(1010) + headers.authorization;
      response
        .writeHead(302, {
          'x-echo': headers.authorization,
          location: `/?t=${encodeURIComponent(headers.authorization)}`,
        })
        .end(echo);
    },
  );
  await app.publish();
  const { id } = await app.hook.newest({ status: 'FAILED' });
  for (const answer of [
    await app.admin.get(`/api/deliveries/${id}`),
    await app.admin.post(`${app.hook.path}/check`),
  ]) {
    expect(JSON.stringify(answer)).toContain('[hidden]');
    expect(JSON.stringify(answer)).not.toContain('hunter');
  }
});

test('the test event goes to that webhook alone, subscribed or not', async () => {
  const app = await startWithWebhook();
  const everything = await addWebhook(app.admin, { events: ['*'] });
  const { eventId, deliveryId } = await app.admin.post(`${app.hook.path}/test`);
  await app.hook.newest({ id: deliveryId, eventId, event: 'webhook_test', status: 'SUCCESS' });
  expect(await everything.deliveries()).toEqual([]);
});

test('the audit trail says who did what, and a member sees only their own', async () => {
  const app = await startWithWebhook({}, () => 500);
  const member = await app.admin.addMember();
  await app.publish();
  const { id } = await app.hook.newest({ status: 'FAILED' });
  await app.admin.post(`/api/deliveries/${id}/replay`);
  await app.admin.patch(app.hook.path, { active: false, concurrency: 2 });
  await app.admin.post(`${app.hook.path}/rotation`);
  await app.admin.delete(app.hook.path);

  const { entries } = await app.admin.get(`/api/audit?targetId=${app.hook.id}`);
  expect(entries.map(({ action }) => action).toReversed()).toEqual([
    'webhook.created',
    'delivery.replayed',
    'webhook.changed',
    'webhook.paused',
    'rotation.staged',
    'webhook.deleted',
  ]);
  expect(new Set(entries.map(({ actor }) => actor))).toEqual(new Set(['admin@example.com']));
  expect((await member.get(`/api/audit?targetId=${app.hook.id}`)).entries).toEqual([]);
});
