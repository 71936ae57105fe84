// The packed package, installed in an empty folder, against the examples in the manual.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import Database from 'better-sqlite3';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/free-port.ts';
import { builtInEvents } from './events/index.ts';
import { generateSecret, signedRequest } from './receiver/index.ts';

const shared = join(import.meta.dirname, '..');
const root = join(shared, '..');
const scratch = mkdtempSync(join(tmpdir(), 'pagedrop-package-'));
const [staged, app] = [join(scratch, 'staged'), join(scratch, 'app')];
const secret = generateSecret();
const env = { ...process.env, NODE_OPTIONS: '', PAGEDROP_SECRETS: secret };

const manual = readFileSync(join(root, 'docs/receiving.md'), 'utf8');
const examples = Array.from(manual.matchAll(/```ts\n(?:\/\/ (\S+)\n)?(.*?)```/gs), ([, name, code]) => ({
  name,
  code,
}));

const run = (file, args, cwd = app) =>
  promisify(execFile)(file, args, { cwd, env }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });

function lend(name, from) {
  const link = join(app, 'node_modules', name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(realpathSync(join(from, 'node_modules', name)), link);
}

beforeAll(async () => {
  await run(join(shared, 'node_modules/.bin/tsdown'), ['--out-dir', join(staged, 'dist')], shared);
  cpSync(join(shared, 'package.json'), join(staged, 'package.json'));
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{"type":"module"}');
  const tarball = (await run('npm', ['pack', '--silent', staged])).stdout.trim();
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`]);

  for (const name of ['express', '@types/express', 'fastify', 'hono', '@hono/node-server'])
    lend(name, shared);
  lend('@types/node', root);
  for (const { name, code } of examples) writeFileSync(join(app, name), code);
}, 300_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function serve(example) {
  const port = await freePort();
  const child = spawn(process.execPath, [example], {
    cwd: app,
    env: { ...env, PORT: String(port) },
    stdio: 'inherit',
  });
  const exit = once(child, 'exit');
  onTestFinished(() => child.kill() && exit);
  const url = `http://localhost:${port}/webhooks`;
  await expect.poll(() => fetch(url)).toBeInstanceOf(Response);
  return async (event, data) => (await fetch(url, signedRequest({ secret, body: { event, data } }))).status;
}

function select(query, ...parameters) {
  const database = new Database(join(app, 'app.db'));
  const values = database.prepare(query).pluck().all(parameters);
  database.close();
  return values;
}

test('every example has correct types, and mistakes are caught', async () => {
  const mistakes = `import { createReceiver } from '@pagedrop/shared/receiver';
    await createReceiver({ secrets: '', database: '', handlers: {
      // @ts-expect-error
      share_visited: ({ payload }) => payload.data.reportId,
    } });
    // @ts-expect-error
    await createReceiver({ secrets: '', database: '', handlers: { share_visted() {} } });`;
  writeFileSync(join(app, 'mistakes.ts'), mistakes);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    target: 'esnext',
    types: ['node'],
    allowImportingTsExtensions: true,
  };
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  expect((await run(join(root, 'node_modules/.bin/tsc'), ['-p', '.'])).stdout).toBe('');
});

test('visits.ts records a visit', async () => {
  const send = await serve('visits.ts');
  expect(await send('share_visited', builtInEvents.share_visited.example)).toBe(202);
  await expect.poll(() => select('select file_name from visits')).toEqual(['quarterly-report.md']);
});

test.for(['with-express.ts', 'with-fastify.ts', 'with-hono.ts'])(
  '%s keeps a closed order closed',
  async (id) => {
    const send = await serve(id);
    const status = () => select('select status from orders where id = ?', id);
    expect(await send('order.changed', { id, status: 'closed', revision: 3 })).toBe(202);
    await expect.poll(status).toEqual(['closed']);
    expect(await send('order.changed', { id, status: 'paid', revision: 2 })).toBe(202);
    await expect
      .poll(() => select('select 1 from webhook_inbox where instr(held_reason, ?)', id))
      .toHaveLength(1);
    expect(status()).toEqual(['closed']);
  },
);

test.for(['orders.test.ts', 'verify-only.ts'])('%s passes and exits', async (example) => {
  await expect(run(process.execPath, [example])).resolves.toMatchObject({ stdout: '' });
});

test('verifying loads no other package', async () => {
  const script = `import { registerHooks } from 'node:module';
    registerHooks({ resolve: (name, context, next) => (console.log(name), next(name, context)) });
    await import('@pagedrop/shared/signing');`;
  const { stdout } = await run(process.execPath, ['--input-type=module', '--eval', script]);
  expect(stdout.match(/^[^.].*/gm).filter((name) => name.trim())).toEqual([
    '@pagedrop/shared/signing',
    '#hmac',
    'node:crypto',
  ]);
});
