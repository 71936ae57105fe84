import { expect, test } from 'vitest';
import { AHEAD_HOLD_MS } from '../queue/lease-times.ts';
import { takeTurn } from '../queue/turn.ts';
import { startWithWebhook } from '../testing/webhook.ts';

const changes = {
  'a delete': ({ admin, hook }) => admin.delete(hook.path),
  'a pause': ({ admin, hook }) => admin.patch(hook.path, { active: false }),
  'a finished rotation': ({ admin, hook }) => admin.post(`${hook.path}/rotation/finish`),
  'a suspension': async ({ admin }) => {
    const { users } = await admin.get('/api/users');
    await admin.patch(`/api/users/${users[0].id}`, { webhooksSuspended: true });
  },
};

async function startRotating(settings) {
  const app = await startWithWebhook({ retry: true, ...settings });
  await app.admin.post(`${app.hook.path}/rotation`);
  await app.admin.post(`${app.hook.path}/rotation/activate`);
  return app;
}

test.for(Object.keys(changes))(
  'once %s is answered under traffic, nothing starts as before',
  async (name) => {
    const app = await startRotating({ concurrency: 2 });
    await app.publishMany(2000);
    await app.receiver.waitFor(50);
    await changes[name](app);
    const arrived = app.receiver.requests.length;
    await app.dispatcher.stop();
    // A request with two signatures is one by the old settings. Two may have been on their way.
    const late = app.receiver.requests.slice(arrived);
    expect(late.filter(({ headers }) => headers['webhook-signature'].includes(' ')).length).toBeLessThan(3);
  },
);

test.for(Object.keys(changes))('%s is not answered while a node may still start its claims', async (name) => {
  const app = await startRotating({ concurrency: 2 });
  await app.dispatcher.stop();
  await app.publishMany(2);
  const { db, queue } = app.services;
  const room = { leases: () => 0, roundsAhead: () => 0, admit: (_lane, wanted) => wanted };
  await db.write((tx) => takeTurn(queue, tx, { outcomes: [], unsent: [], waitFor: [], room }));
  const asked = performance.now();
  await changes[name](app);
  expect(performance.now() - asked).toBeGreaterThan(AHEAD_HOLD_MS - 2);
});

test('a raised rate limit applies to the deliveries that are waiting', async () => {
  const app = await startWithWebhook({ rateLimit: 0.001 });
  await app.publishMany(3);
  await app.hook.reaches({ pending: 2, inFlight: 0 });
  await app.admin.patch(app.hook.path, { rateLimit: 100 });
  await app.receiver.waitFor(3);
  expect(app.receiver.requests).toHaveLength(3);
});

test('a clock that is set back does not hold up a rate-limited webhook', async () => {
  const app = await startWithWebhook({ rateLimit: 100 });
  await app.publish();
  await app.hook.reaches({ pending: 0 });
  await app.advance(-3_600_000);
  await app.publish();
  expect(await app.receiver.waitFor(2)).toHaveLength(2);
});
