// What the release stored opens whole. The files in releases/ were written by that release itself, on each database,
// through testing/record-release.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { gunzipSync } from 'node:zlib';
import { Client } from 'pg';
import { Webhook } from 'standardwebhooks';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { createBackup } from '../backup/create.ts';
import { fill } from '../backup/postgres-restore.ts';
import { readBatches, readHeader } from '../backup/read.ts';
import { restoreBackup } from '../backup/restore.ts';
import { sqliteMigrations } from '../db/migrations/index.ts';
import { openOrm } from '../db/postgres-setup.ts';
import { HOUR } from '../platform/clock.ts';
import { readConfig } from '../platform/config.ts';
import { Lane } from '../db/entities/queue.ts';
import { webhookIds } from '../platform/ids.ts';
import { rescue } from '../queue/rescue.ts';
import { startServer } from '../testing/app.ts';
import { ApiClient } from '../testing/client.ts';
import { spawnCommand } from '../testing/process.ts';
import { startReceiver } from '../testing/receiver.ts';
import { emptyStorage, temporaryDirectory } from '../testing/storage.ts';

const fileOf = (kind, extension) => join(import.meta.dirname, `releases/1-${kind}.${extension}`);
const recordOf = (kind) => JSON.parse(gunzipSync(readFileSync(fileOf(kind, 'json.gz'))).toString());

async function restore(kind, file = fileOf(kind, 'backup')) {
  const storage = { ...(await emptyStorage()), ...recordOf(kind).env };
  await restoreBackup({ config: readConfig(storage), file }, true);
  return storage;
}

/** A database as the release left it: its rows, under its own migration alone. */
async function releasedDatabase(kind) {
  if (kind === 'sqlite') {
    const later = sqliteMigrations.splice(1);
    return restore(kind).finally(() => sqliteMigrations.push(...later));
  }
  const storage = { ...(await emptyStorage()), ...recordOf(kind).env };
  const job = { file: fileOf(kind, 'backup') };
  const header = await readHeader(job);
  const contents = { migrations: header.migrations, batches: readBatches(job, header) };
  const orm = await openOrm(storage.DATABASE_URL, {}, ({ em, migrator }) =>
    em.getConnection().transactional((transaction) => fill(migrator, transaction, contents)),
  );
  await orm.close(true);
  return storage;
}

async function expectWhole(kind, storage) {
  const { at, credentials, secrets, published, bodies, answers } = recordOf(kind);
  const clock = { ahead: at - Date.now(), now: () => Date.now() + clock.ahead };
  const app = await startServer({ storage, clock });
  const [owner, member, bot] = Object.values(credentials).map((headers) => new ApiClient(app.url, headers));

  for (const [path, then] of Object.entries(answers)) {
    // Built-in types are the code's, and a delivery that could go at once has no time of its own any more.
    if (then.eventTypes) then.eventTypes = then.eventTypes.map((type) => (type.builtIn ? {} : type));
    for (const one of [then.delivery ?? [], then.deliveries ?? []].flat()) {
      if (Date.parse(one.nextAttemptAt) < at) one.nextAttemptAt = expect.any(String);
    }
    if (then.points)
      for (const figures of [then.total, ...then.points])
        for (const name of ['p50', 'p95', 'p99']) delete figures[name];
    for (const { health } of then.webhooks ?? []) delete health?.state;
    expect(await owner.get(`/api/${path}`), path).toMatchObject(then);
  }
  for (const { request, id } of published) expect(await bot.post('/api/events', request)).toEqual({ id });
  expect((await bot.send('POST', '/api/events', published[0].request.replace('19.90', '19.91'))).status).toBe(
    409,
  );

  // Everything that is not finished still goes out: the same bytes, under the same secrets, and in order.
  const { webhooks } = answers.overview;
  const ids = published.map(({ id }) => id);
  const received = {};
  for (const { id, description } of webhooks) {
    received[description] = await startReceiver();
    await owner.patch(`/api/webhooks/${id}`, { url: received[description].url });
    await owner.post(`/api/webhooks/${id}/recover`, {
      resume: true,
      include: ['failed', 'skipped', 'unprocessed'],
    });
  }
  const [{ id: finished }] = answers[`deliveries?webhookId=${webhooks[1].id}`].deliveries;
  await owner.post(`/api/deliveries/${finished}/replay`);
  const [{ id: theirs }] = (await member.get('/api/webhooks')).webhooks;
  received['in flight'] = await startReceiver();
  await member.patch(`/api/webhooks/${theirs}`, { url: received['in flight'].url });
  // Only the release's own lease has run out. A probe may be under way as the clock jumps.
  const lane = await app.services.db.em.findOneOrFail(Lane, { webhookNo: webhookIds.parse(theirs) });
  clock.ahead += 2 * HOUR;
  await rescue(app.services.queue, lane.leaseEndsAt + 1);
  app.dispatcher.wake();

  const counts = { rotating: 1, failed: 24, ordered: 24, probing: 24, paused: 2, receipts: 1 };
  for (const [name, count] of Object.entries(counts)) {
    for (const { id, body, headers } of await received[name].waitFor(count)) {
      expect(body).toBe(bodies[id]);
      for (const secret of name === 'rotating' ? [secrets.rotating, secrets.staged] : [secrets[name]]) {
        const signedAt = new Date(headers['webhook-timestamp'] * 1000);
        expect(headers['webhook-signature']).toContain(new Webhook(secret).sign(id, signedAt, body));
      }
    }
    expect(received[name].requests, name).toHaveLength(count);
  }
  expect(await received['in flight'].waitFor(1)).toMatchObject([{ json: { data: { n: 99 } } }]);
  expect(received.rotating.requests[0].headers['x-key']).toBe('a custom value');
  const evens = (list) => list.filter((id) => ids.indexOf(id) % 2 === 0);
  expect(evens(received.ordered.requests.map(({ id }) => id))).toEqual(evens(ids));
  expect((await member.send('GET', `/api/webhooks/${webhooks[0].id}`)).status).toBe(404);
  expect((await member.get('/api/deliveries')).deliveries).toMatchObject([{ webhookId: theirs }]);
  expect((await app.nobody.send('GET', `/s/${answers.shares.shares[0].token}`)).text).toContain('A report');
  return app;
}

const here = inject('database');
const other = here === 'sqlite' ? 'postgres' : 'sqlite';

test('a database of the release opens whole', async () => {
  await expectWhole(here, await releasedDatabase(here));
});

test('a backup that the release made on the other database is restored whole', async () => {
  await expectWhole(other, await restore(other));
});

test('a backup that is made of it before the upgrade is whole too', async () => {
  const file = join(temporaryDirectory(), 'backup');
  await createBackup({ config: readConfig(await releasedDatabase(here)), file });
  await expectWhole(here, await restore(here, file));
});

test.runIf(here === 'postgres')(
  'a node of the release ends its transaction, and then can change nothing',
  async () => {
    const storage = await releasedDatabase(here);
    const node = new Client(storage.DATABASE_URL);
    await node.connect();
    onTestFinished(() => node.end());
    await node.query('begin; select from idempotency_key; select from lane for update');
    const upgraded = startServer({ storage });
    const waiting =
      'select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))';
    await expect.poll(async () => (await node.query(waiting)).rowCount).toBe(1);

    // Had the upgrade taken any of these already, the two would deadlock.
    await node.query(
      'lock table lane, webhook, delivery, event, audit_entry in row exclusive mode nowait; commit',
    );
    await upgraded;
    for (const sql of [
      'select user_id from lane',
      `insert into event (no, fan_out, id, order_key, body) values (1, 1, '', '', '')`,
      'update delivery set due_at = null',
      'select user_id from share',
      `insert into user_account (id, email, password_hash, role, created_at) values ('', '', '', 'admin', 0)`,
    ]) {
      await expect(node.query(sql), sql).rejects.toThrow(/does not exist|not-null/);
    }
  },
);

test('an upgrade that is killed half-way loses nothing, and a slow one shows its progress', async () => {
  const storage = await releasedDatabase(here);
  const killer = `import { subscribe } from 'node:diagnostics_channel';
    subscribe('pagedrop:migration', ({ step, steps }) => step === steps - 10 && process.kill(process.pid, 'SIGKILL'));`;
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS} --import=data:text/javascript,${encodeURIComponent(killer)}`;
  const { child, exited } = spawnCommand(['serve'], { ...storage, NODE_OPTIONS, PORT: '0' });
  await exited;
  expect(child.signalCode).toBe('SIGKILL');

  let elapsed = 0;
  const now = performance.now.bind(performance);
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now() + elapsed);
  const slowly = () => (elapsed += 50);
  subscribe('pagedrop:migration', slowly);
  onTestFinished(() => {
    unsubscribe('pagedrop:migration', slowly);
    spy.mockRestore();
  });
  const { logs } = await expectWhole(here, storage);
  expect(logs.filter((line) => /Upgrading the database: step \d+ of \d+/.test(line)).length).toBeGreaterThan(
    5,
  );
});
