import { Migration } from '@mikro-orm/migrations';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { postgresMigrations, sqliteMigrations } from '../db/migrations/index.ts';
import { statement } from '../db/statement.ts';
import { readConfig } from '../platform/config.ts';
import { at } from '../journeys/testing/cluster.ts';
import { startServer, startTestApp } from '../testing/app.ts';
import { emptyStorage, temporaryDirectory } from '../testing/storage.ts';
import { addPublisher, addWebhook } from '../testing/webhook.ts';
import { createBackup } from './create.ts';
import { restoreBackup } from './restore.ts';

const PAGEDROP_MASTER_KEY = randomBytes(32).toString('base64');
const newStorage = async (kind: string) => ({ ...(await emptyStorage(kind)), PAGEDROP_MASTER_KEY });

describe.for(['sqlite', 'postgres'])('on %s', (kind) => {
  async function backedUp() {
    const app = await startTestApp({ storage: await newStorage(kind) });
    await addPublisher(app.admin).then(async ({ publishMany }) => {
      await addWebhook(app.admin, { active: false });
      await publishMany(100);
    });
    const directory = temporaryDirectory();
    const job = { config: app.services.config, file: join(directory, 'backup') };
    await createBackup(job);
    const target = await newStorage(kind);
    const restore = (changes = {}) =>
      restoreBackup({ file: job.file, config: readConfig(target), ...changes });
    return { app, job, directory, target, restore };
  }

  function edit(file: string, change: (lines: string[]) => string[]) {
    writeFileSync(file, gzipSync(change(gunzipSync(readFileSync(file)).toString().split('\n')).join('\n')));
  }

  test('what waited for a webhook without retry is sent after a restore only if that is a move', async () => {
    const { app, job } = await backedUp();
    const hooks = [];
    for (const retry of [false, true]) hooks.push(await addWebhook(app.admin, { retry, ordered: true }));
    await app.dispatcher.stop();
    await app.admin.post('/api/events/batch', {
      events: [1, 2].map((n) => ({ event: 'order.paid', data: { n } })),
    });
    await createBackup(job, true);
    const [once, retrying] = hooks;
    const restore = async (isMove) => {
      const storage = await newStorage(kind);
      const { failed } = await restoreBackup({ file: job.file, config: readConfig(storage) }, isMove);
      return { failed, admin: at(await startServer({ storage }), app.admin) };
    };

    const { failed, admin } = await restore(false);
    await retrying.receiver.waitFor(2);
    expect(failed).toBe(2);
    expect((await admin.get(once.path)).webhook.health).toMatchObject({ pending: 0, failed: 2 });
    const [{ id }] = (await admin.get('/api/deliveries?status=FAILED')).deliveries;
    expect((await admin.get(`/api/deliveries/${id}`)).attempts).toMatchObject([{ error: 'interrupted' }]);
    expect(once.receiver.requests).toEqual([]);
    await admin.post(`${once.path}/recover`);
    await once.receiver.waitFor(2);

    expect((await restore(true)).failed).toBe(0);
    await once.receiver.waitFor(4);
  });

  test('a backup makes the directory that it goes in', async () => {
    const { job, directory } = await backedUp();
    await createBackup({ ...job, file: `${directory}/daily/backup` });
    expect(readdirSync(`${directory}/daily`)).toEqual(['backup']);
  });

  test('a backup is private, replaces a file only when told to, and leaves nothing if interrupted', async () => {
    const { job, directory } = await backedUp();
    expect(statSync(job.file).mode & 0o777).toBe(0o600);
    writeFileSync(job.file, 'precious');
    await expect(createBackup(job)).rejects.toThrow('--force');

    const stop = new AbortController();
    const interrupted = createBackup({ ...job, signal: stop.signal, onProgress: () => stop.abort() }, true);
    await expect(interrupted).rejects.toThrow('aborted');
    expect(readdirSync(directory)).toEqual(['backup']);
    expect(readFileSync(job.file, 'utf8')).toBe('precious');

    await createBackup(job, true);
    expect(gunzipSync(readFileSync(job.file)).toString()).toContain('admin@example.com');
  });

  test('a backup neither creates nor fills in a database', async () => {
    const { restore, target, directory } = await backedUp();
    const backup = createBackup({ config: readConfig(target), file: join(directory, 'other') });
    await expect(backup).rejects.toThrow('Set PAGEDROP_DATA_DIR or DATABASE_URL');
    expect(readdirSync(readConfig(target).dataDirectory)).toEqual([]);
    await restore();
  });

  test('a restore that is refused or fails midway leaves the target empty', async () => {
    const { job, restore, target } = await backedUp();
    const whole = readFileSync(job.file);
    async function refuses(words: string | RegExp, changes?: object) {
      await expect(restore(changes)).rejects.toThrow(words);
      writeFileSync(job.file, whole);
    }

    const flipped = Buffer.from(whole);
    flipped[whole.length >> 1] ^= 1;
    for (const bytes of [
      whole.subarray(0, -1),
      whole.subarray(0, 200),
      flipped,
      '',
      'notes',
      gzipSync('notes'),
    ]) {
      writeFileSync(job.file, bytes);
      await refuses('cut short, damaged or not a PageDrop backup');
    }
    edit(job.file, (lines) => lines.slice(0, -2));
    await refuses(/holds \d+ of its \d+ rows/);
    edit(job.file, (lines) => [...lines.slice(0, -1), lines[1]]);
    await refuses(/unique/i);
    edit(job.file, ([header, ...rest]) => [header.replace('"],"keyF', '","9999-future"],"keyF'), ...rest]);
    await refuses('made by a newer PageDrop');
    const config = readConfig({ ...target, PAGEDROP_MASTER_KEY: randomBytes(32).toString('base64') });
    await refuses('PAGEDROP_MASTER_KEY is not the one', { config });
    const stop = new AbortController();
    await refuses('aborted', { signal: stop.signal, onProgress: () => stop.abort() });

    await restore();
    await refuses('a restore needs an empty');
    const { admin } = await startTestApp({ storage: target });
    expect((await admin.get('/api/overview')).webhooks).toMatchObject([{ health: { skipped: 100 } }]);
  });

  test('a later release backs up the old schema as it is, and migrates what it restores', async () => {
    const { app, job, restore, target } = await backedUp();
    class RenameAndFill extends Migration {
      override up() {
        this.addSql('alter table throttle rename column uses to tries');
        this.addSql(`insert into setting (name, value) select 'migrated', email from user_account`);
      }
    }
    for (const list of [sqliteMigrations, postgresMigrations]) {
      list.push({ name: '9999-later', class: RenameAndFill });
      onTestFinished(() => void list.pop());
    }
    const migrated = statement({}, `select value from setting where name = 'migrated'`).returning();

    expect((await createBackup(job, true)).migrations).not.toContain('9999-later');
    expect(await app.services.db.sql.run(migrated, {})).toEqual([]);
    await restore();
    const again = await createBackup({ ...job, config: readConfig(target) }, true);
    expect(again.migrations).toContain('9999-later');
    expect(gunzipSync(readFileSync(job.file)).toString()).toContain('["migrated","admin@example.com"]');
  });

  test("every table that the migrations create is in a backup, and no other program's", async () => {
    const { app, job } = await backedUp();
    const kysely = app.services.db.orm.em.getKysely();
    const created = (await kysely.introspection.getTables()).map(({ name }) => name);
    await app.services.db.write(({ sql }) => sql.run(statement({}, 'create table guest (name text)'), {}));
    const { tables } = await createBackup(job, true);
    expect([...tables.map(({ name }) => name), 'mikro_orm_migrations'].toSorted()).toEqual(
      created.toSorted(),
    );
  });
});

test('a restore keeps off a running SQLite server, and off a write-ahead log left behind', async () => {
  const { services } = await startTestApp();
  const file = join(temporaryDirectory(), 'backup');
  await createBackup({ config: services.config, file });
  await expect(restoreBackup({ config: services.config, file })).rejects.toThrow('Another PageDrop');

  const config = readConfig(await emptyStorage());
  writeFileSync(join(config.dataDirectory, 'pagedrop.sqlite-wal'), 'old pages');
  await expect(restoreBackup({ config, file })).rejects.toThrow('pagedrop.sqlite-wal exists');
});
