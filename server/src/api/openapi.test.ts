import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { HOUR } from '../platform/clock.ts';
import { startServer } from '../testing/app.ts';
import { ADMIN, ApiClient } from '../testing/client.ts';
import { addPublisher, addWebhook } from '../testing/webhook.ts';
import { setupLink } from '../features/accounts/first-admin.ts';

const ajv = new Ajv2020({ strict: false, logger: false });
formats.default(ajv);

function expectToFit(schema: object, value: unknown, what: string) {
  ajv.validate(schema, value);
  expect(ajv.errors ?? [], what).toEqual([]);
}

async function readDocument(client: ApiClient): Promise<any> {
  const validator = new Validator();
  expect(await validator.validate(await client.get('/api/openapi.json'))).toEqual({ valid: true });
  return validator.resolveRefs();
}

const operationsIn = (document: any): any[] =>
  Object.entries<object>(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      route: `${method.toUpperCase()} ${path}`,
      pattern: new RegExp(`^${method} ${path.replaceAll(/\{\w+\}/g, '[^/?]+')}(?:\\?|$)`, 'i'),
    })),
  );

/** A client that holds every exchange against the document, and crosses off each operation that succeeded. */
function checkedClient(url: string, operations: any[], untried: Set<string>) {
  const client = new ApiClient(url);
  const send = client.send.bind(client);
  client.send = async (method, path, body, headers) => {
    const answer = await send(method, path, body, headers);
    const {
      route,
      responses,
      requestBody,
      parameters = [],
    } = operations.find(({ pattern }) => pattern.test(`${method} ${path}`));
    const { content } =
      responses[answer.status] ?? responses[`${String(answer.status)[0]}XX`] ?? responses.default;
    expectToFit(
      content[answer.headers.get('content-type')!.split(';')[0]].schema,
      answer.body ?? answer.text,
      route,
    );
    if (answer.status !== 200) return answer;

    if (body === undefined) expect(requestBody?.required, route).toBeFalsy();
    else expectToFit(requestBody.content['application/json'].schema, body, route);
    const inQuery = [...new URL(path, url).searchParams.keys()];
    expect(parameters.map(({ name }: { name: string }) => name)).toEqual(expect.arrayContaining(inQuery));
    const cookie = answer.headers.getSetCookie()[0]?.split(';')[0];
    if (cookie) client.headers.cookie = cookie;
    untried.delete(route);
    return answer;
  };
  return client;
}

test('the document is valid, and says who may call what', async () => {
  const { nobody } = await startServer();
  const operations = operationsIn(await readDocument(nobody));
  const securityOf = (name: string) => operations.find(({ operationId }) => operationId === name).security;
  expect(['meta.get', 'events.publish', 'webhooks.list'].map(securityOf)).toEqual([
    [],
    [{ botToken: [] }, { session: [] }],
    [{ session: [] }],
  ]);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

test('real requests and answers of every route, and every built-in event, fit the document', async () => {
  const env = { PAGEDROP_ADMIN_EMAIL: '', PAGEDROP_ADMIN_PASSWORD: '', PAGEDROP_METRICS_TOKEN: 'token' };
  const app = await startServer({ env });
  const document = await readDocument(app.nobody);
  const operations = operationsIn(document);
  const untried = new Set<string>(operations.map(({ route }) => route));
  const api = checkedClient(app.url, operations, untried);

  expect((await api.send('GET', '/api/webhooks')).status).toBe(401);
  await api.post('/api/auth/setup', { ...ADMIN, token: (await setupLink(app.services))!.split('#')[1] });
  await api.post('/api/auth/login', ADMIN);
  expect((await api.send('POST', '/api/webhooks', { url: 5 })).body.error.issues).not.toEqual([]);
  const { user } = await api.post('/api/users', { ...ADMIN, email: 'member@example.com' });
  await api.patch(`/api/users/${user.id}`, { webhooksSuspended: true });
  const { token } = await api.post('/api/tokens', { name: 'deploys' });

  const all = await addWebhook(api, {
    events: ['*'],
    receipts: true,
    retry: true,
    headers: { 'X-Tenant': '7' },
  });
  const { publish, publishMany } = await addPublisher(api);
  await api.patch('/api/event-types/order.paid', { schema: { type: 'object' } });
  const gone = await addWebhook(api, { filter: { n: [0] } }, () => 410);
  await publish({ n: 0 }, { idempotencyKey: 'once' });
  const failed = await gone.newest({ status: 'FAILED' });
  await publishMany(2);
  await api.get(`/api/deliveries/${failed.id}`);
  await api.patch(gone.path, { active: true, rateLimit: 100 });
  await api.post(`/api/deliveries/${failed.id}/replay`);
  await gone.reaches({ pending: 0 });
  await api.post(`${gone.path}/recover`, { dryRun: true, since: '2020-01-01T00:00:00Z' });
  await api.post(`/api/deliveries/${failed.id}/discard`);
  await api.post(`${gone.path}/discard`);

  const { deliveryId } = await api.post(`${all.path}/test`);
  await all.reaches({ pending: 0 });
  const receipt = { deliveryId, outcome: 'processed' };
  const now = new Date();
  await api.send('POST', '/api/receipts', receipt, {
    'webhook-id': 'receipt',
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(all.secret).sign('receipt', now, JSON.stringify(receipt)),
  });
  for (const step of ['rotation', 'check', 'rotation/activate', 'rotation/finish', 'rotation']) {
    await api.post(`${gone.path}/${step}`);
  }
  await api.get(`${gone.path}/checklist`);
  await api.delete(`${gone.path}/rotation`);

  const { share } = await api.post('/api/shares', { fileName: 'notes.md', content: '# Notes' });
  await api.patch(`/api/shares/${share.id}`, { expiresAt: new Date(Date.now() + HOUR).toISOString() });
  await api.post(`/s/${share.token}/report`, { reason: 'spam', details: 'An advertisement.' });
  expect((await api.send('GET', '/s/unknown')).status).toBe(404);
  await api.send('GET', '/metrics', undefined, { authorization: 'Bearer token' });
  const lists =
    'auth/session users tokens shares webhooks event-types overview audit meta openapi.json'.split(' ');
  for (const path of [
    ...lists.map((list) => `/api/${list}`),
    ...['', '/reports'].map((part) => `/api/shares/${share.id}${part}`),
    ...['', '/report'].map((part) => `/s/${share.token}${part}`),
    `${all.path}/deliveries`,
    '/api/deliveries.csv?status=SUCCESS',
    '/healthz',
    '/readyz',
  ]) {
    await api.get(path);
  }
  await app.advance(0);
  await api.get('/api/stats?range=24h');

  const sent = (name: string) => all.receiver.requests.find(({ json }) => json.event === name);
  for (const [name, { post }] of Object.entries<any>(document.webhooks)) {
    await expect.poll(() => sent(name), { message: name }).toBeDefined();
    expectToFit(post.requestBody.content['application/json'].schema, sent(name)!.json, name);
    for (const header of post.parameters)
      expect(sent(name)!.headers).toHaveProperty(header.name.toLowerCase());
  }

  for (const path of [
    `shares/${share.id}`,
    `tokens/${token.id}`,
    `webhooks/${gone.id}`,
    'event-types/order.paid',
  ]) {
    await api.delete(`/api/${path}`);
  }
  await api.post('/api/auth/password', {
    currentPassword: ADMIN.password,
    newPassword: `${ADMIN.password}, changed`,
  });
  await api.post('/api/auth/logout');
  expect([...untried]).toEqual([]);
});
