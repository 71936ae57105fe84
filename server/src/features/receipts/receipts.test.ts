import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { MINUTE } from '../../platform/clock.ts';
import { addWebhook, startWithWebhook } from '../../testing/webhook.ts';

async function sendReceipt(app, secret, receipt, ageMs = 0) {
  const body = JSON.stringify(receipt);
  const seconds = Math.floor((app.services.clock.now() - ageMs) / 1000);
  const answer = await app.nobody.send('POST', '/api/receipts', body, {
    'webhook-id': 'receipt',
    'webhook-timestamp': String(seconds),
    'webhook-signature': new Webhook(secret).sign('receipt', new Date(seconds * 1000), body),
  });
  return answer.status;
}

async function startWithAcceptedDelivery() {
  const app = await startWithWebhook({ receipts: true });
  await app.publish();
  const { id: deliveryId } = await app.hook.newest({
    status: 'SUCCESS',
    processing: 'awaiting',
    receipt: null,
  });
  const report = (outcome, detail) => sendReceipt(app, app.hook.secret, { deliveryId, outcome, detail });
  return { ...app, deliveryId, report, current: async () => (await app.hook.deliveries())[0] };
}

test('a repeat changes nothing, and processed is final', async () => {
  const app = await startWithAcceptedDelivery();
  expect(await app.report('failed', '=1+1 \0 \ud83d')).toBe(200);
  const failed = await app.current();
  expect(failed).toMatchObject({
    status: 'SUCCESS',
    processing: 'failed',
    receipt: { outcome: 'failed', detail: '=1+1 \uFFFD \uFFFD' },
  });
  await app.advance(1000);
  await app.report('failed', 'again');
  expect(await app.current()).toEqual(failed);

  await Promise.all([
    app.report('failed'),
    app.report('processed'),
    app.report('processed'),
    app.report('failed'),
  ]);
  const processed = await app.current();
  expect(processed).toMatchObject({ processing: 'processed', receipt: { outcome: 'processed' } });
  expect(await app.report('failed')).toBe(200);
  expect(await app.current()).toEqual(processed);
  await app.hook.reaches({ awaitingReceipt: 0, failedInProcessing: 0 });
});

test('forged, stale and unsigned receipts, and those of another webhook, touch nothing', async () => {
  const app = await startWithAcceptedDelivery();
  const other = await addWebhook(app.admin);
  const receipt = { deliveryId: app.deliveryId, outcome: 'processed' };
  expect([
    await sendReceipt(app, 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw', receipt),
    await sendReceipt(app, other.secret, receipt),
    await sendReceipt(app, app.hook.secret, receipt, 6 * MINUTE),
    (await app.admin.send('POST', '/api/receipts', receipt)).status,
    await sendReceipt(app, app.hook.secret, { ...receipt, deliveryId: 'dlv_00000000001' }),
  ]).toEqual([401, 401, 401, 401, 404]);
  expect(await app.current()).toMatchObject({ receipt: null });
});

test.each([
  ['processed', 200, { status: 'SUCCESS', processing: 'processed' }],
  ['failed', 200, { status: 'SUCCESS', processing: 'failed' }],
  ['processed', 502, { status: 'SUCCESS', processing: 'processed', nextAttemptAt: null }],
])('a receipt of %s may outrun an attempt that ends in %i', async (outcome, status, expected) => {
  const app = await startWithWebhook({ receipts: true, retry: true });
  app.receiver.respond = async ({ headers }) => {
    await sendReceipt(app, app.hook.secret, { deliveryId: headers['x-pagedrop-delivery'], outcome });
    return status;
  };
  await app.publish();
  expect(await app.hook.newest({ attempts: 1 })).toMatchObject(expected);
});

test('a receipt ends the retries of a delivery whose answer was lost, and its line moves on', async () => {
  const app = await startWithWebhook({ retry: [3600], ordered: true }, ({ json }) =>
    json.data.n === 0 ? 504 : 200,
  );
  await app.publishMany(2);
  await app.hook.reaches({ failureStreak: 1 });
  const deliveryId = (await app.hook.deliveries())[1].id;
  await sendReceipt(app, app.hook.secret, { deliveryId, outcome: 'processed' });
  await app.hook.reaches({ pending: 0, failed: 0 });
  expect(app.receiver.requests).toHaveLength(2);
});

test('recovery can replay just what was not processed: failed in processing, or overdue', async () => {
  const app = await startWithWebhook({ receipts: true });
  const [, failed, overdue] = await app.publishMany(3);
  await app.hook.reaches({ awaitingReceipt: 3 });
  const [, second, first] = await app.hook.deliveries();
  await sendReceipt(app, app.hook.secret, { deliveryId: first.id, outcome: 'processed' });
  await sendReceipt(app, app.hook.secret, { deliveryId: second.id, outcome: 'failed' });
  const isOverdue = async () => (await app.admin.get('/api/overview')).webhooks[0].receiptsOverdue;
  expect(await isOverdue()).toBe(false);
  await app.advance(16 * MINUTE);
  expect(await isOverdue()).toBe(true);
  await app.publish();
  await app.hook.reaches({ awaitingReceipt: 2 });
  expect(await app.hook.deliveries('processing=overdue')).toMatchObject([
    { eventId: overdue, processing: 'overdue' },
  ]);
  expect(await app.hook.deliveries('processing=failed')).toMatchObject([{ eventId: failed }]);

  expect(await app.admin.post(`${app.hook.path}/recover`, { include: ['unprocessed'] })).toEqual({
    count: 2,
  });
  await app.hook.reaches({ pending: 0, awaitingReceipt: 3, failedInProcessing: 0 });
  expect(await isOverdue()).toBe(false);
  expect(
    app.receiver.requests
      .slice(4)
      .map(({ id }) => id)
      .toSorted(),
  ).toEqual([failed, overdue]);
});

test('a receipt signed with the new secret confirms a rotation, and a revoked secret signs nothing', async () => {
  const app = await startWithAcceptedDelivery();
  const { secret } = await app.admin.post(`${app.hook.path}/rotation`);
  await app.report('failed');
  expect((await app.hook.read()).rotation).toMatchObject({ safeToActivate: false });
  await sendReceipt(app, secret, { deliveryId: app.deliveryId, outcome: 'failed' });
  expect((await app.hook.read()).rotation).toMatchObject({ safeToActivate: true, confirmedBy: 'receipt' });
  await app.admin.post(`${app.hook.path}/rotation/activate`);
  await app.admin.post(`${app.hook.path}/rotation/finish`);
  expect(await app.report('processed')).toBe(401);
});
