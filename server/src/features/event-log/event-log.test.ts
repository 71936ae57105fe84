import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/clock.ts';
import { webhookIds } from '../../platform/ids.ts';
import { shareServer, startTestApp } from '../../testing/app.ts';
import { addPublisher, addWebhook } from '../../testing/webhook.ts';

const shared = shareServer({ env: { PAGEDROP_TENANT_ALLOW_TARGETS: '127.0.0.1' } });
const since = '2020-01-01T00:00:00Z';

/** Follows a list to its end. */
async function all(client, list, query = {}, field = 'id') {
  const found = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await client.get(`/api/${list}?${new URLSearchParams({ ...query, cursor }).toString()}`);
    found.push(...page[list].map((row) => row[field]));
    cursor = page.nextCursor;
  }
  return found;
}

const publishRaw = async (user, data) =>
  (await user.post('/api/events', `{"event":"order.paid","data":${data}}`)).id;

test('text is found as text, in any case and however it was escaped', async () => {
  const { user } = await shared();
  const { publish } = await addPublisher(user);
  const cases = [
    [String.raw`{"a":"\u5F20三\u4e30"}`, '张三丰', '三'],
    [String.raw`{"a":"\ud83d\uDE00 😎"}`, '😀', '😀 😎'],
    [String.raw`{"a":"M\u00dcLLER ΟΔΟΣ Привет"}`, 'müller', 'οδος', 'пРИВЕТ'],
    [String.raw`{"a":"R\u00e9clamation nº 12\u0033: ok"}`, 'RÉCLAMATION Nº 123:', 'º 123'],
    ['{"a":"100% x_y"}', '%', '_', '0% X'],
    [String.raw`{"a":"C:\\temp\/it's \"so\""}`, '\\', 'c:\\TEMP/', `it's "so"`],
    [String.raw`{"a":"\u0048idden \u003cb\u003e"}`, 'hidden <B>'],
    ['{"orderId":47110000000000000001}', '"orderId": 4711', '0000000001'],
  ];
  const ids = [];
  for (const [data] of cases) ids.push(await publishRaw(user, data));
  const keyed = await publish({}, { key: 'Cart-7', idempotencyKey: 'Once-9' });
  for (const [index, [, ...queries]] of cases.entries())
    for (const q of queries) expect(await all(user, 'events', { q }), q).toEqual([ids[index]]);
  for (const q of ['Cart-7', 'cart-7', 'Once-9', 'ONCE', keyed.toUpperCase()])
    expect(await all(user, 'events', { q }), q).toEqual([keyed]);
  expect(await all(user, 'events', { q: 'u4e30' })).toEqual([]);

  const { text, body, headers } = await user.send('GET', `/api/events/${ids.at(-1)}`);
  expect(text).toContain('"data":{"orderId":47110000000000000001}');
  expect(headers.get('content-type')).toContain('application/json');
  expect(body).toMatchObject({ event: { wanted: false }, deliveries: [] });
  expect((await user.send('GET', '/api/events?cursor=nonsense!')).status).toBe(400);
});

test('pages give every match once, and an old key at once', async () => {
  const { user } = await shared();
  const { publish, publishMany } = await addPublisher(user);
  const oldest = await publish({}, { key: 'ancient', idempotencyKey: 'first' });
  const hooks = [await addWebhook(user, { active: false }), await addWebhook(user, { active: false })];
  const ids = await publishMany(2500, (n) => (n % 400 === 0 ? '77' : undefined));
  for (const q of ['ancient', 'first', oldest])
    expect((await user.get(`/api/events?q=${q}`)).events).toMatchObject([{ id: oldest }]);

  const matching = ids.filter((_id, n) => n % 400 === 0 || String(n).includes('77'));
  expect((await all(user, 'events', { q: '77', limit: 7 })).toSorted()).toEqual(matching);
  expect(await all(user, 'events', { event: 'order.paid', limit: 200 })).toEqual(
    [oldest, ...ids].toReversed(),
  );
  const twice = matching.flatMap((id) => [id, id]);
  expect((await all(user, 'deliveries', { q: '77', limit: 7 }, 'eventId')).toSorted()).toEqual(twice);
  const keyed = ids.filter((_id, n) => n % 400 === 0).toReversed();
  expect(await all(user, 'deliveries', { key: '77', webhookId: hooks[0].id, limit: 2 }, 'eventId')).toEqual(
    keyed,
  );
  const ofType = { event: 'order.paid', webhookId: hooks[1].id, limit: 200 };
  expect(await all(user, 'deliveries', ofType, 'eventId')).toEqual(ids.toReversed());
  expect((await user.send('GET', '/api/deliveries.csv?key=77')).text.trim().split('\n')).toHaveLength(15);
});

test('a tenant sees its own events, and a key nothing of the workspace’s own webhooks', async () => {
  const { user } = await shared();
  const { publish } = await addPublisher(user);
  const [portal, key] = [await user.openPortal('acme'), await user.addKey()];
  await user.put('/api/tenants/gone');
  const hook = await addWebhook(user);
  const own = await publish({ word: 'same' });
  const theirs = await publish({ word: 'same' }, { tenant: 'acme' });
  const gone = await publish({ word: 'same' }, { tenant: 'gone' });
  await user.delete('/api/tenants/gone');
  await user.post(`${hook.path}/test`);

  expect(await all(portal, 'events', { q: 'same' })).toEqual([theirs]);
  expect(await all(portal, 'events', { q: own })).toEqual([]);
  expect(await all(key, 'events')).toEqual([theirs, own]);
  expect(await all(key, 'deliveries', { q: 'same' })).toEqual([]);
  expect(await key.get(`/api/events/${own}`)).toMatchObject({
    event: { outcomes: null },
    deliveries: [],
    webhooks: [],
  });
  expect((await user.send('GET', `/api/events/${gone}`)).status).toBe(404);
  expect(await user.post(`${hook.path}/backfill`, { since, dryRun: true })).toEqual({ count: 1 });
});

test('erasing ends a delivery in flight, frees its key, and leaves no bytes in SQLite', async () => {
  const { user, services } = await shared();
  const { publish } = await addPublisher(user);
  const answer = Promise.withResolvers();
  const hook = await addWebhook(user, { ordered: true, retry: [1] }, ({ json }) =>
    json.data.secret ? answer.promise : 200,
  );
  const secret = { secret: 'forget-me-not '.repeat(1000) };
  const id = await publish(secret, { key: 'a', idempotencyKey: 'once' });
  const next = await publish({}, { key: 'a' });
  await hook.receiver.waitFor(1);
  await user.delete(`/api/events/${id}`);
  answer.resolve(500);

  await hook.newest({ eventId: next, status: 'SUCCESS' });
  await hook.reaches({ pending: 0, inFlight: 0 });
  expect(await publish(secret, { key: 'a', idempotencyKey: 'once' })).toBe(id);
  expect(await all(user, 'events')).toEqual([next]);
  expect((await user.send('DELETE', `/api/events/${id}`)).status).toBe(404);
  if (services.db.kind !== 'sqlite') return;
  const { dataDirectory } = services.config;
  // Closing the database's file in this process would drop SQLite's locks on it.
  const files = readdirSync(dataDirectory).filter((name) => name.startsWith('pagedrop.sqlite'));
  const bytes = execFileSync(
    'cat',
    files.map((name) => join(dataDirectory, name)),
    { maxBuffer: 1e9 },
  );
  expect(bytes.includes('forget-me-not')).toBe(false);
});

test('a backfill sends what matches, in order and unchanged, and is finished after its node dies', async () => {
  const app = await startTestApp();
  const { admin } = app;
  const { publishMany } = await addPublisher(admin);
  const filter = { n: [0, 499, 500, 1100] };
  const first = await addWebhook(admin, { filter, ordered: true, historyLimit: 1 });
  const ids = await publishMany(1200);
  await admin.post(`${first.path}/test`);
  const sent = (await first.receiver.waitFor(5)).filter(({ json }) => json.event === 'order.paid');

  const second = await addWebhook(admin, { filter, ordered: true });
  expect(await admin.post(`${second.path}/backfill`, { since, dryRun: true })).toEqual({ count: 4 });
  expect(await admin.post(`${second.path}/backfill`, { since })).toEqual({ count: 4 });
  const shape = ({ id, body }) => [id, body];
  expect((await second.receiver.waitFor(4)).map(shape)).toEqual(sent.map(shape));
  await app.advance(3000);
  expect(await admin.get(`/api/events/${ids[0]}`)).toMatchObject({
    event: { wanted: true, outcomes: { succeeded: 1, pruned: 1 } },
    deliveries: [{ webhookId: second.id }],
    webhooks: [
      { id: first.id, pruned: 1 },
      { id: second.id, pruned: 0 },
    ],
  });

  const third = await addWebhook(admin, { events: ['*'], active: false });
  const job = `${webhookIds.parse(third.id)}, 0, 9e15, 0, 9e15, ${app.services.queue.clock.now() + MINUTE}`;
  await app.services.db.write(({ em }) => em.execute(`insert into backfill_job values (${job})`));
  expect((await admin.send('POST', `${third.path}/backfill`, { since })).status).toBe(409);
  await app.advance(2 * MINUTE);
  await third.reaches({ pending: 1200 });
});

test('age expires all but what a delivery holds, and that too once it is let go', async () => {
  const app = await startTestApp({ env: { PAGEDROP_LOG_RETENTION_DAYS: '0.5' } });
  const { admin } = app;
  const { publish } = await addPublisher(admin);
  const keepsAll = await addWebhook(admin, { historyLimit: 'all' }, ({ json }) =>
    json.data.fails ? 500 : 200,
  );
  const keepsOne = await addWebhook(admin, { historyLimit: 1, filter: { limited: [true] } });
  const lasting = { idempotencyKey: 'k', idempotencyWindow: 'log' };
  const expires = await publish({}, lasting);
  const failed = await publish({ fails: true });
  await publish({ limited: true });
  const newest = await publish({ limited: true });
  await Promise.all([keepsAll.reaches({ pending: 0 }), keepsOne.reaches({ pending: 0 })]);
  await app.advance(0.4 * DAY);
  expect(await all(admin, 'events')).toHaveLength(4);
  const young = await publish();
  await keepsAll.reaches({ pending: 0 });

  await app.advance(0.2 * DAY);
  expect(await all(admin, 'events')).toEqual([young, newest, failed]);
  expect(await keepsAll.deliveries()).toHaveLength(3);
  expect((await admin.get('/api/event-log')).completeSince).not.toBeNull();
  expect(await publish({}, lasting)).toBe(expires);
  await admin.post(`${keepsAll.path}/discard`);
  await app.advance(MINUTE);
  expect(await all(admin, 'events')).toEqual([young, newest]);
  await app.advance(8 * DAY);
  expect(await publish({}, lasting)).not.toBe(expires);
});

test('size expires the oldest, and no more than it must', async () => {
  const app = await startTestApp({ env: { PAGEDROP_LOG_MAX_GB: '0.0002' } });
  const { publish, publishMany } = await addPublisher(app.admin);
  const lasting = { idempotencyKey: 'k', idempotencyWindow: 'log' };
  const keyed = await publish({}, lasting);
  const hook = await addWebhook(app.admin, { historyLimit: 'all', filter: { n: [0, 700, 1999] } });
  for (let round = 0; round < 2; round++) {
    const ids = await publishMany(2000);
    await hook.reaches({ pending: 0 });
    await app.advance(MINUTE);
    const kept = await all(app.admin, 'events', { limit: 200 });
    expect(kept).toEqual(ids.slice(-kept.length).toReversed());
    expect(await hook.deliveries()).toMatchObject([{ eventId: ids[1999] }]);
    expect(kept.length).toBeGreaterThan(600);
    expect(kept.length).toBeLessThan(1000);
  }
  expect(await publish({}, lasting)).toBe(keyed);
  await app.advance(8 * DAY);
  expect(await publish({}, lasting)).not.toBe(keyed);
});

test("a backlog larger than the log's size leaves the newer events their room", async () => {
  const app = await startTestApp({ env: { PAGEDROP_LOG_MAX_GB: '0.0002' } });
  const { publishMany } = await addPublisher(app.admin);
  const stuck = await addWebhook(app.admin, { historyLimit: 'all', rateLimit: 0.001 });
  await publishMany(2000);
  await app.admin.patch(stuck.path, { filter: { n: [-1] } });
  const newer = await publishMany(300);
  for (let minute = 0; minute < 3; minute++) await app.advance(MINUTE);
  const kept = await all(app.admin, 'events', { limit: 200 });
  expect(kept.slice(0, 300)).toEqual(newer.toReversed());
  expect(kept.length).toBeGreaterThanOrEqual(2299);

  await app.admin.delete(stuck.path);
  for (let minute = 0; minute < 3; minute++) await app.advance(MINUTE);
  expect((await all(app.admin, 'events', { limit: 200 })).length).toBeLessThan(1000);
});

test('an idempotency key finds each event that has had it, however many those are', async () => {
  const { admin, advance } = await startTestApp();
  const { publish } = await addPublisher(admin);
  const ids = [];
  for (let day = 0; day < 2; day++) {
    ids.push(await publish({}, { idempotencyKey: 'daily' }));
    expect(await publish({}, { idempotencyKey: 'daily' })).toBe(ids.at(-1));
    await advance(DAY + MINUTE);
  }
  expect(await all(admin, 'events', { q: 'daily' })).toEqual(ids.toReversed());
  for (let n = 0; n < 25; n++) {
    await admin.send('PUT', `/api/tenants/t${n}`);
    ids.push(await publish({}, { idempotencyKey: 'daily', tenant: `t${n}` }));
  }
  expect(await all(admin, 'events', { q: 'daily', limit: 10 })).toEqual(ids.toReversed());
  expect(await all(admin, 'events', { q: 'daily', tenant: 't7' })).toEqual([ids[9]]);
});
