import { expect, test } from 'vitest';
import { PortalToken } from '../../db/entities/accounts.ts';
import { IdempotencyKey, StoredEvent } from '../../db/entities/events.ts';
import { PendingDelivery } from '../../db/entities/queue.ts';
import { Webhook } from '../../db/entities/webhooks.ts';
import { Tenant } from '../../db/entities/workspaces.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { shareServer, startTestApp } from '../../testing/app.ts';
import { addPublisher, addWebhook } from '../../testing/webhook.ts';

const env = { PAGEDROP_TENANT_ALLOW_TARGETS: '127.0.0.1' };
const app = shareServer({ env });

const statusOf = async (client, method, path, body?) => (await client.send(method, path, body)).status;

test('a PUT can be repeated, also at the same moment, and keeps the name that it leaves out', async () => {
  const key = await (await app()).user.addKey();
  const path = '/api/tenants/org:Acme_1.x-y';
  const answers = await Promise.all([1, 2, 3].map(() => key.put(path, { name: 'Acme' })));
  expect([...answers, await key.put(path), await key.put(path, answers[0].tenant)]).toEqual(
    Array(5).fill(answers[0]),
  );
  expect((await key.put(path, { name: null })).tenant.name).toBeNull();
  for (const id of ['a%20b', '%C3%A9', 'a'.repeat(129)])
    expect(await statusOf(key, 'PUT', `/api/tenants/${id}`)).toBe(400);
});

test('search takes text as text, in any case, and pages join up', async () => {
  const { user } = await app();
  const names = { a_1: 'ÉCOLE 100%', ab1: '杭州云栖科技', b: "O'Neil!", c: '' };
  for (const [id, name] of Object.entries(names)) await user.put(`/api/tenants/${id}`, { name });
  const found = async (q) =>
    (await user.get(`/api/tenants?q=${encodeURIComponent(q)}`)).tenants.map(({ id }) => id).join();
  expect(await Promise.all(['école', '%', 'A_', '云栖', "'neil!", 'nobody'].map(found))).toEqual([
    'a_1',
    'a_1',
    'a_1',
    'ab1',
    'b',
    '',
  ]);

  const first = await user.get('/api/tenants?limit=3');
  expect(await user.get(`/api/tenants?cursor=${first.nextCursor}`)).toMatchObject({
    tenants: [{ id: 'c' }],
    nextCursor: null,
  });
});

test('a portal link ends with its time, its key, a revocation or its tenant', async () => {
  const { admin, advance, services, url, logs } = await startTestApp();
  const { key, secret } = await admin.post('/api/keys', { name: 'backend' });
  const links = [
    await admin.openPortal('a'),
    await admin.withToken(secret).openPortal('a', { expiresInSeconds: 7200 }),
    await admin.openPortal('b', { expiresInSeconds: 7200 }),
    await admin.openPortal('c', { expiresInSeconds: 7200 }),
  ];
  const alive = () => Promise.all(links.map((link) => statusOf(link, 'GET', '/api/portal')));
  await advance(HOUR);
  expect(await alive()).toEqual([401, 200, 200, 200]);
  await admin.delete(`/api/keys/${key.id}`);
  expect(await alive()).toEqual([401, 401, 200, 200]);
  await admin.delete('/api/tenants/b/portal');
  expect(await alive()).toEqual([401, 401, 401, 200]);
  await admin.delete('/api/tenants/c');
  const link = await admin.put('/api/tenants/c').then(() => admin.post('/api/tenants/c/portal'));
  expect(await alive()).toEqual([401, 401, 401, 401]);

  expect(link.url).toMatch(new RegExp(`^${url}/portal/ws_\\w+#${link.token}$`));
  expect(JSON.stringify([logs, await services.db.em.findAll(PortalToken)])).not.toContain(link.token);
  await advance(HOUR + MINUTE);
  expect(await services.db.em.count(PortalToken)).toBe(0);
});

test('the vendor sees who is failing, and a tenant sees nothing of the others or of the vendor', async () => {
  const { user } = await app();
  const [key, acme, globex] = [
    await user.addKey(),
    await user.openPortal('acme'),
    await user.openPortal('globex'),
  ];
  const { publish } = await addPublisher(key);
  const [own, good, bad] = [
    await addWebhook(user),
    await addWebhook(acme),
    await addWebhook(globex, { retry: false }, () => 500),
  ];
  const ids = [
    await publish({ of: 'vendor' }),
    await publish({ of: 'acme' }, { tenant: 'acme' }),
    await publish({ of: 'globex' }, { tenant: 'globex' }),
  ];
  await Promise.all([
    own.newest({ status: 'SUCCESS' }),
    good.newest({ status: 'SUCCESS' }),
    bad.newest({ status: 'FAILED' }),
  ]);

  const failing = async (query = '') => (await key.get(`/api/tenants?failing=true${query}`)).tenants;
  expect(await failing()).toMatchObject([{ id: 'globex', health: { webhooks: 1, active: 1, failing: 1 } }]);
  expect(await failing('&q=acme')).toEqual([]);
  await globex.patch(bad.path, { active: false });
  expect(await failing()).toEqual([]);

  const others = new RegExp([ids[0], ids[2], own.id, bad.id, 'globex', 'vendor', 'share_visited'].join('|'));
  const paths = [
    'webhooks',
    'overview',
    'stats',
    'event-types',
    'deliveries',
    'deliveries.csv',
    'deliveries?status=FAILED',
  ];
  const searches = ['', '?q=vendor', '?q=globex', `?q=${ids[0]}`, `?q=${ids[2]}`, '?event=order.paid'];
  for (const path of [
    ...paths,
    ...searches.flatMap((query) => [`events${query}`, `deliveries${query}`]),
    `deliveries?eventId=${ids[0]}`,
    `deliveries?eventId=${ids[2]}`,
  ]) {
    const { status, text } = await acme.send('GET', `/api/${path}`);
    expect([status, others.test(text)], path).toEqual([200, false]);
  }
  expect((await acme.get('/api/deliveries')).deliveries).toMatchObject([{ eventId: ids[1] }]);
  expect((await key.send('GET', '/api/deliveries.csv')).text).not.toContain(own.id);
  const answerFor = async (tenant) => (await acme.send('GET', `/api/deliveries?tenant=${tenant}`)).text;
  expect(await answerFor('globex')).toBe(await answerFor('nobody'));
  const refusal = await acme.send('POST', '/api/webhooks', { url: 'http://example.com/', events: ['*'] });
  expect([refusal.status, refusal.text.includes('PAGEDROP_')]).toEqual([400, false]);
});

test("a portal's costly calls are limited for the tenant, however many links it has", async () => {
  const { user } = await app();
  const links = [await user.openPortal('acme'), await user.openPortal('acme')];
  const exports = Array.from({ length: 31 }, (_, index) =>
    statusOf(links[index % 2], 'GET', '/api/deliveries.csv'),
  );
  expect((await Promise.all(exports)).filter((status) => status !== 200)).toEqual([429]);
  expect(await statusOf(links[0], 'GET', '/api/events?q=any')).toBe(429);
  expect(await statusOf(links[0], 'GET', '/api/webhooks')).toBe(200);

  const globex = await user.openPortal('globex');
  const { path } = await addWebhook(globex, { events: ['*'] });
  const backfills = [];
  while (backfills.length < 21)
    backfills.push(await statusOf(globex, 'POST', `${path}/backfill`, { since: '2020-01-01T00:00Z' }));
  expect(backfills).toEqual([...Array(20).fill(200), 429]);
});

test("a deleted tenant's id starts afresh at once, and its data is then erased", async () => {
  const { admin, advance, services } = await startTestApp({ env });
  const { publish } = await addPublisher(admin);
  const hook = await addWebhook(await admin.openPortal('acme'), { rateLimit: 0.1 });
  for (const part of ['a', 'b']) {
    const events = Array.from({ length: 600 }, (_, n) => ({
      event: 'order.paid',
      data: {},
      tenant: 'acme',
      idempotencyKey: part + n,
    }));
    await admin.post('/api/events/batch', { events });
  }
  await admin.delete('/api/tenants/acme');
  expect(await statusOf(admin, 'GET', hook.path)).toBe(404);
  expect((await admin.get('/api/deliveries')).deliveries).toEqual([]);
  expect((await admin.get('/api/events')).events).toEqual([]);

  const successor = await admin.openPortal('acme');
  expect(await successor.get('/api/webhooks')).toEqual({ webhooks: [] });
  const kept = await publish({ other: 'content' }, { tenant: 'acme', idempotencyKey: 'a0' });
  await advance(2 * MINUTE);
  const { db } = services;
  const counts = () =>
    Promise.all(
      [StoredEvent, IdempotencyKey, Tenant, Webhook, PendingDelivery].map((entity) => db.em.count(entity)),
    );
  await expect.poll(() => advance(1000).then(counts)).toEqual([1, 0, 2, 0, 0]);
  expect(await db.em.count(StoredEvent, { id: kept })).toBe(1);
});

test("only the portal can be framed, and only by its workspace's origins", async () => {
  const { user, nobody } = await app();
  const [{ id }] = (await user.get('/api/workspaces')).workspaces;
  await user.patch(`/api/workspaces/${id}`, { frameOrigins: ['https://app.example.com'] });
  const framers = async (path) => {
    const { headers } = await nobody.send('GET', path, undefined, { accept: 'text/html' });
    return /frame-ancestors ([^;]*)/.exec(headers.get('content-security-policy'))[1];
  };
  const paths = [
    `/portal/${id}`,
    `/portal/${id}/webhooks/new`,
    '/portal/ws_unknown',
    `/webhooks?workspace=${id}`,
  ];
  expect(await Promise.all(paths.map(framers))).toEqual([
    'https://app.example.com',
    'https://app.example.com',
    "'none'",
    "'none'",
  ]);
});

test("a suspension also stops the tenants' webhooks that are being created or resumed at that moment", async () => {
  const { admin, user } = await app();
  const settings = { url: 'http://127.0.0.1:1/', events: ['*'] };
  const tenants = Array.from({ length: 8 }, (_, index) => `t${index}`);
  for (const tenant of tenants) await user.put(`/api/tenants/${tenant}`);

  for (let round = 0; round < 3; round++) {
    const paused = await Promise.all(
      tenants.slice(4).map((tenant) => user.post('/api/webhooks', { ...settings, tenant, active: false })),
    );
    await Promise.all([
      ...tenants.slice(0, 4).map((tenant) => user.send('POST', '/api/webhooks', { ...settings, tenant })),
      admin.patch(`/api/users/${user.id}`, { webhooksSuspended: true }),
      ...paused.map(({ webhook }) => user.send('PATCH', `/api/webhooks/${webhook.id}`, { active: true })),
    ]);
    expect((await user.get('/api/tenants')).tenants.filter(({ health }) => health.active)).toEqual([]);
    await admin.patch(`/api/users/${user.id}`, { webhooksSuspended: false });
  }
});
