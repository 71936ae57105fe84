// Every route, for every kind of caller, through REST and tRPC. A route without a row here fails the first test.
import { expect, test } from 'vitest';
import { ADMIN, ApiClient } from '../testing/client.ts';
import { startTestApp } from '../testing/app.ts';
import { addPublisher, addWebhook } from '../testing/webhook.ts';
import { routes } from './routes.ts';

// Statuses for: nobody, the owner's bot token, another member, an admin, and the owner.
const PUBLIC = [200, 200, 200, 200, 200];
const SESSION = [401, 403, 200, 200, 200];
const OWNER = [401, 403, 404, 404, 200];
const ADMINS = [401, 403, 403, 200, 403];
const BOTS = [401, 200, 200, 200, 200];
const OWNER_OR_BOT = [401, 200, 404, 404, 200];
const CALLERS = ['nobody', 'bot', 'stranger', 'admin', 'owner'];

const hook = async ({ owner }, settings) => ({
  id: (
    await owner.post('/api/webhooks', {
      url: 'http://127.0.0.1:1/',
      events: ['*'],
      active: false,
      ...settings,
    })
  ).webhook.id,
});
const theHook = ({ hook: { id } }) => ({ id });
const rotating =
  (...steps) =>
  async (world) => {
    const { id } = await hook(world);
    for (const step of steps)
      world.secrets.push((await world.owner.post(`/api/webhooks/${id}/rotation${step}`)).secret);
    return { id };
  };
const delivery = async (world) => {
  const eventId = await world.publish();
  return { id: (await world.hook.newest({ eventId, status: 'FAILED' })).id };
};
const share = async ({ owner }) => ({
  id: (await owner.post('/api/shares', { fileName: 'a.txt', content: 'a' })).share.id,
});
const eventType = async ({ owner, unique }) => ({
  name: (await owner.post('/api/event-types', { name: unique() })).eventType.name,
});
const event = { event: 'order.paid', data: {} };
const withFields = (make, fields) => async (world) => ({ ...(await make(world)), ...fields });

const TABLE = {
  'auth.session': [PUBLIC],
  'auth.login': [PUBLIC, () => ADMIN],
  'auth.logout': [PUBLIC],
  'auth.setup': [Array(5).fill(409), () => ({ ...ADMIN, token: 'guess' })],
  'auth.changePassword': [SESSION, () => ({ currentPassword: ADMIN.password, newPassword: ADMIN.password })],
  'users.list': [ADMINS],
  'users.create': [ADMINS, ({ unique }) => ({ ...ADMIN, email: `${unique()}@example.com` })],
  'users.update': [ADMINS, ({ owner }) => ({ id: owner.id, role: 'member' })],
  'tokens.list': [SESSION],
  'tokens.create': [SESSION, () => ({ name: 'a' })],
  'tokens.delete': [
    OWNER,
    async ({ owner }) => ({ id: (await owner.post('/api/tokens', { name: 'a' })).token.id }),
  ],
  'shares.create': [BOTS, () => ({ fileName: 'a.md', content: 'a' })],
  'shares.list': [BOTS],
  'shares.get': [OWNER_OR_BOT, share],
  'shares.update': [OWNER_OR_BOT, withFields(share, { expiresAt: null })],
  'shares.delete': [OWNER_OR_BOT, share],
  'shares.reports': [OWNER_OR_BOT, share],
  'webhooks.create': [SESSION, () => ({ url: 'https://example.com/', events: ['*'], active: false })],
  'webhooks.list': [SESSION],
  'webhooks.get': [OWNER, theHook],
  'webhooks.update': [OWNER, withFields(theHook, { concurrency: 2 })],
  'webhooks.delete': [OWNER, hook],
  'webhooks.test': [OWNER, theHook],
  'webhooks.deliveries': [OWNER, theHook],
  'rotation.stage': [OWNER, hook],
  'rotation.activate': [OWNER, rotating('')],
  'rotation.finish': [OWNER, rotating('', '/activate')],
  'rotation.abandon': [OWNER, rotating('')],
  'readiness.check': [OWNER, theHook],
  'readiness.checklist': [OWNER, theHook],
  'deliveries.list': [OWNER, ({ hook: { id } }) => ({ webhookId: id })],
  'deliveries.get': [OWNER, delivery],
  'deliveries.replay': [OWNER, delivery],
  'deliveries.discard': [OWNER, delivery],
  'deliveries.recover': [OWNER, theHook],
  'deliveries.discardRange': [OWNER, theHook],
  'eventTypes.list': [SESSION],
  'eventTypes.create': [SESSION, ({ unique }) => ({ name: unique() })],
  'eventTypes.update': [OWNER, eventType],
  'eventTypes.delete': [OWNER, eventType],
  // Only the owner has this event type.
  'events.publish': [[401, 200, 400, 400, 200], () => event],
  'events.publishBatch': [[401, 200, 400, 400, 200], () => ({ events: [event] })],
  // A session is no substitute for the signature.
  'receipts.send': [
    Array(5).fill(401),
    async (world) => ({ deliveryId: (await delivery(world)).id, outcome: 'processed' }),
  ],
  'stats.overview': [SESSION],
  'stats.series': [OWNER, ({ hook: { id } }) => ({ webhookId: id })],
  'audit.list': [SESSION],
  'meta.get': [PUBLIC],
};

const SHOWS_A_NEW_SECRET = ['webhooks.create', 'rotation.stage', 'tokens.create'];

const TRANSPORTS = {
  REST(client, { method, path }, input = {}) {
    const fields = new Map(Object.entries(input));
    const url = path.replaceAll(/\{(\w+)\}/g, (_match, name) => {
      const value = fields.get(name);
      fields.delete(name);
      return value;
    });
    return ['GET', 'DELETE'].includes(method)
      ? client.send(method, `/api${url}?${new URLSearchParams([...fields]).toString()}`)
      : client.send(method, `/api${url}`, Object.fromEntries(fields));
  },
  tRPC: (client, { name, type }, input) =>
    type === 'query'
      ? client.send(
          'GET',
          `/api/trpc/${name}${input ? `?input=${encodeURIComponent(JSON.stringify(input))}` : ''}`,
        )
      : client.send('POST', `/api/trpc/${name}`, input),
};

async function startWorld() {
  const app = await startTestApp();
  const owner = await app.admin.addMember('owner@example.com');
  const stranger = await app.admin.addMember('stranger@example.com');
  const bot = await owner.addBot();
  const { publish } = await addPublisher(owner);
  const hook = await addWebhook(owner, { headers: { 'X-Api-Key': 'custom header value' } }, () => 500);
  let count = 0;
  const secrets = [
    hook.secret,
    ADMIN.password,
    'custom header value',
    bot.headers.authorization.slice(7),
    owner.headers.cookie.split('=')[1],
  ];
  return { ...app, owner, stranger, bot, publish, hook, secrets, unique: () => `name${count++}` };
}

test('every procedure has a row', () => {
  expect(Object.keys(TABLE).toSorted()).toEqual(routes.map(({ name }) => name).toSorted());
});

test.each(Object.keys(TRANSPORTS))(
  'over %s, each caller gets what is theirs, and no answer or log holds a secret',
  async (transport) => {
    const world = await startWorld();
    const seen = [];
    const statuses = {};
    // Signing out comes last, for the sake of the other rows.
    for (const route of routes.toSorted((a, b) => (a.name === 'auth.logout') - (b.name === 'auth.logout'))) {
      if (route.name === 'auth.logout')
        seen.push((await world.owner.send('GET', '/api/deliveries.csv')).text);
      statuses[route.name] = [];
      for (const caller of CALLERS) {
        const answer = await TRANSPORTS[transport](world[caller], route, await TABLE[route.name][1]?.(world));
        statuses[route.name].push(answer.status);
        if (!SHOWS_A_NEW_SECRET.includes(route.name)) seen.push(answer.text);
        if (caller === 'stranger')
          expect(answer.text, route.name).not.toMatch(new RegExp(`${world.hook.id}|owner@`));
      }
    }
    expect(statuses).toEqual(
      Object.fromEntries(Object.entries(TABLE).map(([name, [expected]]) => [name, expected])),
    );

    const everything = [...seen, ...world.logs].join('\n');
    expect(everything).not.toMatch(/whsec_[\w+/]{20}|pdb_\w{10}|\$scrypt|passwordHash|\bat .*\.ts:\d/);
    for (const secret of world.secrets.filter(Boolean)) expect(everything).not.toContain(secret);
  },
);

test('the routes that are not procedures keep their rules too', async () => {
  const world = await startWorld();
  const statusesOf = (path) =>
    Promise.all(CALLERS.map(async (caller) => (await world[caller].send('GET', path)).status));
  const {
    share: { token },
  } = await world.owner.post('/api/shares', { fileName: 'a.txt', content: 'a' });
  expect(await statusesOf(`/api/deliveries.csv?webhookId=${world.hook.id}`)).toEqual(OWNER);
  expect(await statusesOf('/metrics')).toEqual(Array(5).fill(404));
  for (const path of ['/healthz', '/readyz', '/api/openapi.json', `/s/${token}`])
    expect(await statusesOf(path)).toEqual(PUBLIC);

  const wrongToken = new ApiClient(world.url, { ...world.owner.headers, authorization: 'Bearer pdb_wrong' });
  expect((await wrongToken.send('GET', '/api/shares')).status).toBe(401);
});
