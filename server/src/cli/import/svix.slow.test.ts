import { randomBytes } from 'node:crypto';
import { Svix, Webhook } from 'svix';
import { expect, onTestFinished, test } from 'vitest';
import { shareServer } from '../../testing/app.ts';
import { ApiClient } from '../../testing/client.ts';
import { spawnCommand } from '../../testing/process.ts';
import { startReceiver } from '../../testing/receiver.ts';
import { startSvix, SVIX_TOKEN } from './testing/svix-server.ts';

const server = shareServer({ env: { PAGEDROP_TENANT_ALLOW_TARGETS: '127.0.0.1' } });

async function setUp() {
  const { user, url } = await server();
  const { secret } = await user.post('/api/keys', { name: 'import' });
  const key = new ApiClient(url, { authorization: `Bearer ${secret}` });
  const svix = await startSvix();
  onTestFinished(svix[Symbol.dispose]);
  const start = (args = [], env = {}) =>
    spawnCommand(['import', 'svix', '--from', `${svix.url}/api/v1/`, '--to', url, ...args], {
      SVIX_AUTH_TOKEN: SVIX_TOKEN,
      PAGEDROP_TOKEN: secret,
      ...env,
    });
  async function webhooksOf(tenant) {
    const { webhooks } = await key.get(`/api/webhooks?tenant=${tenant}`);
    const ids = webhooks.map(({ id }) => id).toSorted();
    return Promise.all(ids.map(async (id) => (await key.get(`/api/webhooks/${id}`)).webhook));
  }
  return { user, key, svix, start, webhooksOf, receiver: await startReceiver() };
}

test("a customer's receiver notices nothing, and what can't be carried over is listed", async () => {
  const { key, svix, start, webhooksOf, receiver } = await setUp();
  svix.isHosted = true;
  const pair = { type: 'array', items: [{ maximum: JSON.rawJSON('9223372036854775807') }] };
  svix.addType('invoice.paid', { description: 'Paid', schemas: { 2: {}, 10: { properties: { pair } } } });
  svix.addType('typo', { schemas: { 1: { requried: ['a'] } } });
  for (const name of ['-odd', 'webhook_test']) svix.addType(name);
  for (const name of ['old.used', 'old.unused']) svix.addType(name, { archived: true });

  const acme = svix.addApp({ uid: 'acme', name: 'Acme', throttleRate: 9, metadata: { plan: 'pro' } });
  const main = svix.addEndpoint(acme, `${receiver.url.replace('//', '//me:p%40ss@')}?a=1`, {
    description: 'Main',
    eventTypes: ['old.used', 'invoice.paid', 'webhook_test'],
    throttleRate: 50,
    headers: { 'X-Team': 'blue', 'X-Api-Key': 'hidden', Host: 'other' },
  });
  svix.addEndpoint(acme, receiver.url, { disabled: true });
  svix.addEndpoint(acme, `${receiver.url}/eu`, { channels: ['eu'] });
  svix.addEndpoint(acme, `${receiver.url}/code`, { transformation: { enabled: true } });
  svix.addEndpoint(acme, receiver.url, {
    uid: 'ed',
    secret: 'whpk_1SiA4o9hyqTCpIqC5V9HUakiiaeACeqfZTInDBbOir4=',
  });
  svix.addEndpoint(acme, receiver.url, { uid: 'odd', eventTypes: ['-odd'] });
  svix.addEndpoint(acme, 'http://127.0.0.2/private', { uid: 'inside' });
  const [nameless, long] = [svix.addApp(), svix.addApp({ uid: 'x'.repeat(200) })];
  // The stand-in is good enough for Svix's own client.
  const client = new Svix(SVIX_TOKEN, { serverUrl: svix.url });
  expect(await client.endpoint.getSecret('acme', main.id)).toEqual({ key: main.secret });

  expect((await start(['--dry-run']).exited).output).toMatch(/dry run.*applications +3 created/s);
  expect((await key.get('/api/tenants')).tenants).toEqual([]);

  const { code, output } = await start().exited;
  for (const line of [
    /NOT COPIED: event type -odd: Its name/,
    /NOT COPIED: event type webhook_test/,
    /NOT COPIED: endpoint ed .*Ed25519/,
    /NOT COPIED: endpoint odd .*None of its event types/,
    /NOT COPIED: endpoint inside .*url: /,
    /typo: Its schema isn't copied/,
    /old.unused: It is archived/,
    /acme: Its limit of 9/,
    /acme: Its metadata isn't copied: plan/,
    /value of its header X-Api-Key/,
    /header Host isn't copied/,
    /no longer subscribes to webhook_test/,
    /channels \(eu\)/,
    /transformation isn't copied/,
    /endpoints +4 created, 3 not copied/,
  ]) {
    expect(output).toMatch(line);
  }
  expect(output).not.toMatch(/whsec_|p%40ss|private/);
  expect(code).toBe(2);
  expect((await start(['--dry-run']).exited).output).toMatch(/endpoints +4 already there/);

  const { tenants } = await key.get('/api/tenants');
  expect(tenants.map(({ id }) => id)).toEqual(['acme', nameless.id, long.id]);
  const own = (await key.get('/api/event-types')).eventTypes.filter(({ builtIn }) => !builtIn);
  expect(own).toMatchObject([
    { name: 'invoice.paid', description: 'Paid', schemaText: expect.stringContaining('9223372036854775807') },
    { name: 'old.used' },
    { name: 'typo', schema: null },
  ]);
  expect(await webhooksOf('acme')).toMatchObject([
    {
      description: 'Main',
      events: ['invoice.paid', 'old.used'],
      rateLimit: 50,
      timeoutSeconds: 30,
      retry: true,
    },
    { events: ['*'], active: false },
    { active: true, filter: { channels: ['eu'] } },
    { active: false },
  ]);

  await key.post('/api/events', { event: 'invoice.paid', tenant: 'acme', data: { id: 7 } });
  await key.post('/api/events', { event: 'typo', tenant: 'acme', data: { channels: ['us', 'eu'] } });
  const requests = (await receiver.waitFor(2)).toSorted((a, b) => (a.url > b.url ? -1 : 1));
  expect(requests).toMatchObject([
    {
      url: '/hook?a=1',
      body: '{"id":7}',
      headers: { 'x-team': 'blue', authorization: `Basic ${btoa('me:p@ss')}` },
    },
    { url: '/hook/eu', json: { channels: ['us', 'eu'] } },
  ]);
  const svixHeaders = Object.entries(requests[0].headers).filter(([name]) => name.startsWith('svix-'));
  expect(() =>
    new Webhook(main.secret).verify(requests[0].body, Object.fromEntries(svixHeaders)),
  ).not.toThrow();
});

test('it follows the paging, and after a kill or a change in Svix creates nothing twice', async () => {
  const { key, svix, start, webhooksOf, receiver } = await setUp();
  svix.addType('paid');
  const apps = Array.from({ length: 260 }, (_, n) => svix.addApp({ uid: `c${n}` }));
  const busy = [...apps.slice(0, 20), apps.at(-1)];
  for (const app of busy) for (const _ of [1, 2]) svix.addEndpoint(app, receiver.url);

  const killed = start();
  svix.intercept = (url) => void (url.includes(apps[15].id) && killed.stop('SIGKILL'));
  expect((await killed.exited).code).toBeNull();
  const failures = [[429], [502]];
  svix.intercept = (url) => (url.includes('/secret') ? failures.shift() : undefined);
  expect(await start().exited).toMatchObject({ code: 0 });
  for (const { uid } of busy) expect(await webhooksOf(uid)).toHaveLength(2);

  const [mine] = await webhooksOf('c0');
  await key.patch(`/api/webhooks/${mine.id}`, { active: false });
  await key.delete(`/api/webhooks/${(await webhooksOf('c4'))[0].id}`);
  const [deleted] = apps[1].endpoints.splice(0, 1);
  const changed = Object.assign(apps[2].endpoints[1], {
    url: `${receiver.url}/moved`,
    secret: `whsec_${randomBytes(24).toString('base64')}`,
    updatedAt: new Date().toISOString(),
  });
  Object.assign(apps[3].endpoints[0], { disabled: true, updatedAt: changed.updatedAt });
  const { output } = await start().exited;
  expect((await webhooksOf('c3'))[0]).toMatchObject({ active: false, rotation: null });
  expect(output).toMatch(/applications +260 already there/);
  expect(output).toMatch(/endpoints +(?=.*38 already there)(?=.*2 updated)(?=.*1 deleted here since)/);
  expect(await webhooksOf('c4')).toHaveLength(1);
  expect(output).toMatch(/of c1: It matches no endpoint/);
  expect(output).not.toContain(deleted.secret);
  expect((await webhooksOf('c0'))[0].active).toBe(false);

  await key.post('/api/events', { event: 'paid', tenant: 'c2', data: {} });
  const { body, headers } = (await receiver.waitFor(2)).find(({ url }) => url.endsWith('/moved'));
  expect(() => new Webhook(changed.secret).verify(body, headers)).not.toThrow();
  expect(await webhooksOf('c2')).toHaveLength(2);
});

test('a wrong token is named', async () => {
  const { user, start } = await setUp();
  const { secret } = await user.post('/api/tokens', { name: 'bot' });
  for (const env of [{ SVIX_AUTH_TOKEN: 'wrong' }, { PAGEDROP_TOKEN: secret }]) {
    expect(await start([], env).exited).toEqual({
      code: 1,
      output: expect.stringContaining(`${Object.keys(env)[0]} must be`),
    });
  }
});
