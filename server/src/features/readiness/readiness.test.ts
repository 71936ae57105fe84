import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { MINUTE } from '../../platform/clock.ts';
import { startWithWebhook } from '../../testing/webhook.ts';

const verifyingWith =
  (secret) =>
  ({ body, headers }) => {
    try {
      new Webhook(secret).verify(body, headers);
      return 200;
    } catch {
      return 401;
    }
  };
const results = (items) => Object.fromEntries(items.map(({ name, result }) => [name, result]));

test('the check fills in the checklist, and stays out of the log and the failure counts', async () => {
  const app = await startWithWebhook();
  const checklist = () => app.admin.get(`${app.hook.path}/checklist`);
  expect(results((await checklist()).observed)).toMatchObject({
    signature: 'unknown',
    https: 'warn',
    retries: 'warn',
  });

  const { checks } = await app.admin.post(`${app.hook.path}/check`);
  expect(results(checks)).toMatchObject({ accepts_valid: 'pass', rejects_wrong_signature: 'fail' });
  expect(results((await checklist()).observed)).toMatchObject({ signature: 'fail', freshness: 'fail' });

  app.receiver.respond = verifyingWith(app.hook.secret);
  await app.admin.post(`${app.hook.path}/check`);
  const { observed, unobservable } = await checklist();
  expect(results(observed)).toMatchObject({
    signature: 'pass',
    freshness: 'pass',
    duplicates: 'pass',
    'secret-age': 'pass',
  });
  expect(unobservable.map(({ name }) => name)).toEqual(['source-allow-list', 'inbox', 'late-events']);
  expect(await app.hook.deliveries()).toEqual([]);
  expect((await app.hook.read()).health).toMatchObject({ state: 'idle', failureStreak: 0 });

  await app.admin.patch(app.hook.path, { url: `${app.receiver.url}/elsewhere` });
  expect((await checklist()).lastCheck).toBeNull();
});

test('only a receiver that verifies with the new secret confirms a rotation', async () => {
  const app = await startWithWebhook();
  const { secret } = await app.admin.post(`${app.hook.path}/rotation`);
  async function rotationAfterCheck(respond) {
    app.receiver.respond = respond;
    await app.admin.post(`${app.hook.path}/check`);
    return (await app.hook.read()).rotation;
  }
  expect(await rotationAfterCheck(() => 200)).toMatchObject({ safeToActivate: false });
  expect(await rotationAfterCheck(verifyingWith(secret))).toMatchObject({
    confirmedBy: 'check',
    safeToActivate: true,
    safeToFinish: false,
  });
  await app.admin.post(`${app.hook.path}/rotation/activate`);
  expect((await app.hook.read()).rotation).toMatchObject({ safeToFinish: true });
  expect(await rotationAfterCheck(verifyingWith(app.hook.secret))).toMatchObject({
    confirmedAt: null,
    safeToFinish: false,
  });
});

test('checks are throttled', async () => {
  const app = await startWithWebhook();
  const check = () => app.admin.send('POST', `${app.hook.path}/check`);
  const answers = await Promise.all(Array.from({ length: 7 }, check));
  expect(
    answers
      .filter(({ status }) => status !== 200)
      .map(({ status, headers }) => [status, headers.has('retry-after')]),
  ).toEqual([[429, true]]);
  await app.advance(MINUTE);
  expect((await check()).status).toBe(200);
});
