import { expect, test } from 'vitest';
import { startTestApp } from '../testing/app.ts';
import { ADMIN } from '../testing/client.ts';
import { startWithWebhook } from '../testing/webhook.ts';

const FILE = { fileName: 'a.md', content: 'text' };
const PAST = '2001-01-01T00:00:00.000Z';

test('a field in the query of a POST is refused, so a dry run never turns real', async () => {
  const { admin, hook, publish } = await startWithWebhook({ active: false });
  await publish();
  const { status, body } = await admin.send('POST', `${hook.path}/discard?dryRun=true`);
  expect([status, body.error.message]).toEqual([400, 'dryRun: belongs in the JSON body, not in the URL']);
  expect(await hook.deliveries('status=failed&status=skipped')).toHaveLength(1);
});

test('what was read can be edited and sent back', async () => {
  const { admin, hook } = await startWithWebhook({ headers: { 'X-Key': 'k' } });
  const { user } = await admin.post('/api/users', { ...ADMIN, email: 'member@example.com' });
  const { share } = await admin.post('/api/shares', FILE);
  const { eventType } = await admin.post('/api/event-types', { name: 'order.sent' });
  for (const [path, edited] of [
    [hook.path, { ...(await hook.read()), concurrency: 3 }],
    [`/api/users/${user.id}`, { ...user, webhooksSuspended: true }],
    [`/api/shares/${share.id}`, { ...share, expiresAt: '2999-01-01T00:00:00.000Z' }],
    ['/api/event-types/order.sent', { ...eventType, description: 'Sent.' }],
  ]) {
    expect(Object.values(await admin.patch(path, edited))).toEqual([edited]);
  }
  await expect(admin.patch(`/api/users/${user.id}`, { email: 'other@example.com' })).rejects.toThrow(
    "email: can't be changed",
  );
  await expect(admin.patch(`/api/shares/${share.id}`, { ...share, fileName: 'b.md' })).rejects.toThrow(
    "fileName: can't be changed",
  );
});

test('null gives an optional field its default, and an absent one is left alone', async () => {
  const chosen = {
    description: 'x',
    retry: true,
    ordered: true,
    concurrency: 2,
    receipts: true,
    historyLimit: 7,
  };
  const { admin, hook } = await startWithWebhook({ ...chosen, active: null });
  expect((await admin.patch(hook.path, { rateLimit: 5 })).webhook).toMatchObject({ ...chosen, active: true });
  const nulls = Object.fromEntries(Object.keys(chosen).map((name) => [name, null]));
  expect((await admin.patch(hook.path, nulls)).webhook).toMatchObject({
    description: '',
    retry: false,
    ordered: false,
    concurrency: 32,
    receipts: false,
    historyLimit: 50,
  });

  const range = { since: null, until: null, include: null, dryRun: null };
  expect(await admin.post(`${hook.path}/recover`, range)).toEqual({ count: 0 });
  const { user } = await admin.post('/api/users', { ...ADMIN, email: 'member@example.com', role: null });
  expect(user.role).toBe('member');
  const { eventType } = await admin.post('/api/event-types', { name: 'a', description: null, schema: null });
  expect(eventType).toMatchObject({ description: '', schema: null });
  const receipt = { deliveryId: 'dlv_1', outcome: 'processed', detail: null };
  await expect(admin.post('/api/receipts', receipt)).rejects.toThrow('Sign the receipt');
});

test('a refusal says what the field must be, and nothing else', async () => {
  const { admin, hook } = await startWithWebhook();
  for (const [method, path, fields, message] of [
    ['PATCH', hook.path, { concurrency: 513 }, 'concurrency: may be at most 512'],
    ['PATCH', hook.path, { concurrency: '4' }, 'concurrency: must be a number, without quotes'],
    ['PATCH', hook.path, { rateLimit: 0 }, 'rateLimit: must be at least 0.001'],
    ['PATCH', hook.path, { retries: 3 }, 'Unknown field "retries". /api/openapi.json lists the fields.'],
    ['POST', `${hook.path}/recover`, { include: [] }, 'include: must not be empty'],
    [
      'POST',
      `${hook.path}/recover`,
      { since: '2020-01-01' },
      'since: must be a time with its zone, such as 2030-01-31T09:00:00Z',
    ],
  ]) {
    expect((await admin.send(method, path, fields)).body.error.message).toBe(message);
  }
});

test('a past expiry ends a share at once', async () => {
  const { admin } = await startTestApp();
  const { share } = await admin.post('/api/shares', FILE);
  expect((await admin.patch(`/api/shares/${share.id}`, { expiresAt: PAST })).share.expired).toBe(true);
  expect((await admin.send('GET', `/s/${share.token}`)).status).toBe(410);
});
