import { expect, test } from 'vitest';
import { startTestApp } from '../testing/app.ts';
import { ADMIN } from '../testing/client.ts';
import { startWithWebhook } from '../testing/webhook.ts';

const WEBHOOK = { url: 'https://example.com/', events: ['share_visited'] };

test('requests that a browser makes for another site are refused', async () => {
  const { admin, url } = await startTestApp({ env: { PAGEDROP_PUBLIC_URL: 'https://pagedrop.example' } });
  const statusWith = async (headers) =>
    (await admin.send('POST', '/api/webhooks', { ...WEBHOOK, active: false }, headers)).status;
  for (const headers of [
    { origin: 'https://evil.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site', 'content-type': 'text/plain' },
  ]) {
    expect(await statusWith(headers), JSON.stringify(headers)).toBe(403);
  }
  expect(
    (await admin.send('POST', '/api/trpc/auth.login', ADMIN, { origin: 'https://evil.example' })).status,
  ).toBe(403);
  expect(await admin.get('/api/webhooks')).toEqual({ webhooks: [] });
  for (const headers of [
    {},
    { origin: url },
    { origin: 'https://pagedrop.example' },
    { 'sec-fetch-site': 'same-origin' },
  ]) {
    expect(await statusWith(headers), JSON.stringify(headers)).toBe(200);
  }
});

test('JSON is read as people save and send it', async () => {
  const { admin } = await startTestApp();
  const saved = `\uFEFF${JSON.stringify(WEBHOOK, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  for (const type of ['application/json; charset=UTF-8', 'application/x-www-form-urlencoded', 'text/plain']) {
    const { body } = await admin.send('POST', '/api/webhooks/', saved, { 'content-type': type });
    expect(body.webhook).toMatchObject(WEBHOOK);
  }
  expect(await admin.send('POST', '/api/webhooks', saved, { 'content-type': 'json' })).toMatchObject({
    status: 415,
    body: { error: { message: expect.stringContaining('Send application/json') } },
  });
});

test.each([
  ['{"password": hunter2}', /^The body is not valid JSON: Unexpected token 'h'\.$/],
  ['{"url": "a",}', /not valid JSON: .*position 12/],
  [Buffer.from('{"url": "é"}', 'latin1'), /not UTF-8/],
  ['[]', /must be a JSON object/],
  ['', /^url: is required/],
])('the body %j is refused with its cause', async (body, message) => {
  const { admin } = await startTestApp();
  expect(await admin.send('POST', '/api/webhooks', body)).toMatchObject({
    status: 400,
    body: { error: { code: 'BAD_REQUEST', message: expect.stringMatching(message) } },
  });
});

test('unknown routes, broken paths and odd ids get the usual error shape', async () => {
  const { admin } = await startTestApp();
  for (const [path, status] of [
    ['/api/nothing', 404],
    ['/api/webhooks/%E0%A4%A', 400],
    ['/api/webhooks/1', 404],
    ["/api/webhooks/wh_'%20or%201=1", 404],
    ['/api/webhooks/wh_zzzzzzzzzzz', 404],
    ['/api/deliveries/%00', 400],
  ]) {
    expect(await admin.send('GET', path), path).toMatchObject({
      status,
      body: { error: { message: expect.any(String) } },
    });
  }
});

test('a tRPC batch with a long path is answered, call by call', async () => {
  const { admin } = await startTestApp();
  const { status, body } = await admin.send(
    'GET',
    `/api/trpc/${'webhooks.list,'.repeat(30)}webhooks.get?batch=1`,
  );
  expect(status).toBe(207);
  expect(body[29]).toEqual({ result: { data: { webhooks: [] } } });
  expect(body[30].error.data).toEqual({ code: 'BAD_REQUEST', httpStatus: 400, issues: expect.any(Array) });
});

test('while too much waits for the database, new requests get 503, and those waiting lose nothing', async () => {
  const app = await startWithWebhook({ active: false });
  const { db } = app.services;
  const write = db.write.bind(db);
  const stalled = Promise.withResolvers();
  db.write = (work) => stalled.promise.then(() => write(work));

  const padded = '{"events":[{"event":"order.paid","data":{}}]}'.padEnd(8 * 1024 * 1024);
  const waiting = Array.from({ length: 16 }, () => app.admin.post('/api/events/batch', padded));
  await expect.poll(async () => (await app.nobody.send('GET', '/api/meta')).status).toBe(503);
  const refused = await app.admin.send('POST', '/api/events', { event: 'order.paid', data: {} });
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
  expect((await app.nobody.send('GET', '/healthz')).status).toBe(200);

  stalled.resolve();
  await Promise.all(waiting);
  await app.hook.reaches({ skipped: 16 });
});
