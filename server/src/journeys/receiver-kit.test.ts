import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { createReceiver, nodeHandler, PermanentError, sql } from '@pagedrop/shared/receiver';
import { request } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { startTestApp } from '../testing/app.ts';
import { startReceiver as startEndpoint } from '../testing/receiver.ts';
import { emptyStorage, temporaryDirectory } from '../testing/storage.ts';

const newInbox = async () => (await emptyStorage()).DATABASE_URL ?? join(temporaryDirectory(), 'app.db');

async function openKit(options) {
  const kit = await createReceiver({ onActivity: () => {}, ...options });
  onTestFinished(() => kit.close());
  return kit;
}

async function subscribe(admin, url, settings) {
  await admin.post('/api/event-types', { name: 'counted' });
  return admin.post('/api/webhooks', { url, events: ['counted'], receipts: true, ...settings });
}

/** A webhook with a kit behind it in this process, and one event on its way there. */
async function deliverOne({ admin, url }, options) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { secret } = await subscribe(admin, `http://127.0.0.1:${server.address().port}`);
  const kit = await openKit({ secrets: secret, database: await newInbox(), receipts: url, ...options });
  server.on('request', nodeHandler(kit));
  await admin.post('/api/events', { event: 'counted', data: { n: 1 } });
  return async () => (await admin.get('/api/deliveries')).deliveries[0];
}

async function forkReceiver(env) {
  const child = fork(new URL('./testing/counting-receiver.ts', import.meta.url), {
    env: { ...process.env, ...env },
  });
  const exit = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exit);
  onTestFinished(kill);
  const [url] = await once(child, 'message');
  return { url, kill };
}

test(
  '10,000 events take effect once each through a bad network and a killed receiver',
  { timeout: 300_000 },
  async () => {
    const TOTAL = 10_000;
    const patience = { timeout: 240_000, interval: 200 };
    const { admin, url } = await startTestApp();
    const network = await startEndpoint();
    const { webhook, secret } = await subscribe(admin, network.url, {
      retry: Array(10).fill(1),
      historyLimit: TOTAL,
    });
    const env = { SECRET: secret, INBOX: await newInbox(), PAGEDROP_URL: url };
    const { db } = await openKit({ secrets: secret, database: env.INBOX });
    await sql`create table effects (n integer)`.execute(db);
    const ask = async (query) => (await query.execute(db)).rows[0];

    let receiver = forkReceiver(env);
    const answers = { 200: 0, 202: 0, 502: 0 };
    async function pass({ headers, body }) {
      const status = await request((await receiver).url, { method: 'POST', headers, body }).then(
        (answer) => answer.body.dump().then(() => answer.statusCode),
        () => 502,
      );
      answers[status]++;
      return status;
    }
    let count = 0;
    network.respond = async (delivery, response) => {
      const turn = ++count;
      if (turn % 11 === 0) await delay(20);
      const copies = Promise.all(turn % 7 === 0 ? [pass(delivery), pass(delivery)] : [pass(delivery)]);
      if (turn === TOTAL / 2) receiver = receiver.then(({ kill }) => kill()).then(() => forkReceiver(env));
      const [status] = await copies;
      if (turn % 29 !== 0) return status;
      response.destroy();
    };

    for (let start = 0; start < TOTAL; start += 1000) {
      const events = Array.from({ length: 1000 }, (_, index) => ({
        event: 'counted',
        data: { n: start + index },
      }));
      await admin.post('/api/events/batch', { events });
    }
    const done = sql`select cast(count(*) as integer) as count from webhook_inbox where process_status = 'done'`;
    await expect.poll(() => ask(done), patience).toEqual({ count: TOTAL });
    await expect
      .poll(() => admin.get('/api/deliveries?status=PENDING&limit=1'), patience)
      .toMatchObject({ deliveries: [] });
    await expect.poll(() => ask(sql`select 1 from webhook_receipts limit 1`), patience).toBeUndefined();

    const tally = sql`select cast(count(*) as integer) as total, cast(count(distinct n) as integer) as different from effects`;
    expect(await ask(tally)).toEqual({ total: TOTAL, different: TOTAL });
    expect(answers[200]).toBeGreaterThan(1000);
    expect(answers[502]).toBeGreaterThan(0);

    const endings = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await admin.get(
        `/api/deliveries?webhookId=${webhook.id}&limit=200${cursor && `&cursor=${cursor}`}`,
      );
      endings.push(...page.deliveries.map(({ status, receipt }) => `${status} ${receipt?.outcome}`));
      cursor = page.nextCursor;
    }
    expect([endings.length, ...new Set(endings)]).toEqual([TOTAL, 'SUCCESS processed']);
  },
);

test('a handler that fails for good shows as failed, and after the fix one replay ends as processed', async () => {
  const app = await startTestApp();
  let isFixed = false;
  const counted = () => (isFixed ? undefined : Promise.reject(new PermanentError('No such customer.')));
  const delivery = await deliverOne(app, { handlers: { counted } });
  await expect.poll(delivery).toMatchObject({
    status: 'SUCCESS',
    receipt: { outcome: 'failed', detail: 'No such customer.' },
  });

  isFixed = true;
  await app.admin.post(`/api/deliveries/${(await delivery()).id}/replay`);
  await expect
    .poll(delivery)
    .toMatchObject({ status: 'SUCCESS', attempts: 2, receipt: { outcome: 'processed' } });
});

test('a receipt that falls due while PageDrop is down arrives once it is back', async () => {
  const app = await startTestApp();
  const [stopped, refused] = [Promise.withResolvers(), Promise.withResolvers()];
  const delivery = await deliverOne(app, {
    handlers: { counted: () => stopped.promise },
    onActivity: ({ during }) => during === 'sending receipts' && refused.resolve(),
  });
  await expect.poll(delivery).toMatchObject({ status: 'SUCCESS', receipt: null });
  await app.close();
  stopped.resolve();
  await refused.promise;

  await startTestApp({ storage: app.storage, env: { PORT: new URL(app.url).port } });
  await expect.poll(delivery).toMatchObject({ receipt: { outcome: 'processed' } });
});
