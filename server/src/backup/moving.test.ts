import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { at, keepPublishing, missingFrom } from '../journeys/testing/cluster.ts';
import { startServer, startTestApp } from '../testing/app.ts';
import type { ApiClient } from '../testing/client.ts';
import { spawnCommand } from '../testing/process.ts';
import { emptyStorage, temporaryDirectory } from '../testing/storage.ts';
import { addPublisher, addWebhook } from '../testing/webhook.ts';

const AWKWARD = 'a "quote", a \\ backslash, {braces}, NULL, \u2028, \u2029 and 季度😀';

async function pagedrop(args: string[], settings: Record<string, string>) {
  const { code, output } = await spawnCommand(args, settings).exited;
  expect({ code, output }).toEqual({
    code: 0,
    output: expect.stringMatching(/100% of [\d,]+ rows.*master key/s),
  });
}

test('a backup under load moves everything from SQLite to PostgreSQL, and another moves it back', async () => {
  const origin = await startTestApp();
  const { admin } = origin;
  const member = await admin.addMember();
  const bot = await admin.addBot();
  await admin.patch(`/api/users/${member.id}`, { webhooksSuspended: true });
  const { share } = await admin.post('/api/shares', { fileName: '季度😀.txt', content: AWKWARD });
  const { publish } = await addPublisher(admin);
  const finished = await addWebhook(admin, {
    description: AWKWARD,
    filter: { note: [AWKWARD] },
    rateLimit: 99.5,
  });
  await publish({ note: AWKWARD });
  const delivery = await finished.newest({ status: 'SUCCESS' });
  // One attempt goes out and stays unanswered, so that the rest are pending in the backup.
  const answer = Promise.withResolvers<number>();
  const settings = { retry: [0.01, 0.01], concurrency: 1, headers: { 'X-Tenant': 'seven' } };
  const waiting = await addWebhook(admin, settings, () => answer.promise);

  const paths = [
    'users',
    'tokens',
    'shares',
    'event-types',
    'webhooks',
    'audit',
    `deliveries/${delivery.id}`,
  ];
  const everything = (user: ApiClient) =>
    Promise.all([finished.path, ...paths.map((path) => `/api/${path}`)].map(user.get));
  const env = { PAGEDROP_PUBLIC_URL: origin.url };
  const expected = await everything(admin);
  const load = keepPublishing([bot, bot]);
  await expect.poll(() => load.acknowledged.length).toBeGreaterThan(20);
  const beforeBackup = [...load.acknowledged];
  const [outward, homeward] = ['outward', 'homeward'].map((name) => join(temporaryDirectory(), name)) as [
    string,
    string,
  ];
  await pagedrop(['backup', outward], origin.storage);
  await load.stop();
  answer.resolve(200);
  await origin.close();
  waiting.receiver.requests.length = 0;

  const keyFile = join(origin.services.config.dataDirectory, 'master.key');
  const postgres = {
    ...(await emptyStorage('postgres')),
    PAGEDROP_MASTER_KEY: readFileSync(keyFile, 'utf8'),
  };
  await pagedrop(['restore', outward], postgres);
  const moved = await startServer({ storage: postgres, env });
  expect(await everything(at(moved, admin))).toEqual(expected);
  await moved.advance(11_000);
  await expect.poll(() => missingFrom(waiting.receiver, beforeBackup)).toEqual([]);
  // The counters and the rows come from one moment, so they run out together.
  const health = async () => (await at(moved, admin).get(waiting.path)).webhook.health;
  await expect.poll(health).toMatchObject({ pending: 0, inFlight: 0, failed: 0 });
  expect((await at(moved, admin).get('/api/deliveries?status=PENDING')).deliveries).toEqual([]);

  await pagedrop(['backup', homeward], postgres);
  await moved.close();
  const sqlite = await emptyStorage('sqlite');
  await pagedrop(['restore', homeward], sqlite);
  copyFileSync(keyFile, join(sqlite.PAGEDROP_DATA_DIR, 'master.key'));
  const home = await startTestApp({ storage: sqlite, env });
  expect(await everything(home.admin)).toEqual(expected);
  expect((await home.nobody.send('GET', `/s/${share.token}`)).text).toContain('\u2028, \u2029 and 季度😀');
  const { id } = await at(home, bot).post('/api/events', { event: 'order.paid', data: {} });
  await expect.poll(() => missingFrom(waiting.receiver, [id])).toEqual([]);
  for (const { body, headers } of waiting.receiver.requests) {
    new Webhook(waiting.secret).verify(body, headers);
    expect(headers['x-tenant']).toBe('seven');
  }
});

test('the commands explain what the system refuses, without a stack', async () => {
  const { storage } = await startTestApp();
  const nowhere = join(storage.PAGEDROP_DATA_DIR, 'master.key', 'backups', 'today');
  const results = await Promise.all(
    ['backup', 'restore'].map((verb) => spawnCommand([verb, nowhere], storage).exited),
  );
  for (const { code, output } of results) {
    expect(code).toBe(1);
    expect(output).toMatch(/^(?:Backup|Restore) failed: ENOTDIR: not a directory.*\n$/m);
  }
});
