import { expect, test } from 'vitest';
import { DAY } from '../../platform/clock.ts';
import { addPublisher, startWithWebhook } from '../../testing/webhook.ts';

const event = (data, more) => ({ event: 'order.paid', data, ...more });
const nested = (levels) => (levels === 1 ? {} : { a: nested(levels - 1) });
const refusal = (status, message) => ({
  status,
  body: { error: { message: expect.stringMatching(message) } },
});

test('numbers keep their digits, through REST and tRPC, at the receiver and in the log', async () => {
  const app = await startWithWebhook({ filter: { price: [19.9] } });
  const data =
    '{"n":9007199254740993,"price":19.90,"list":[1e400,-0,0.1000000000000000055],"text":"\\u0000 \\ud83d 1.0"}';
  const one = `{"event":"order.paid","data":${data}}`;
  await app.admin.post('/api/events', one);
  await app.admin.post('/api/events/batch', `{"events":[${one}]}`);
  await app.admin.post('/api/trpc/events.publish', one);
  await app.admin.post('/api/trpc/events.publishBatch?batch=1', `{"0":{"events":[${one}]}}`);
  for (const { body } of await app.receiver.waitFor(4)) expect(body).toContain(`"data":${data}}`);
  const [{ id }] = await app.hook.deliveries();
  expect((await app.admin.get(`/api/deliveries/${id}`)).delivery.body).toContain(data);
});

test("a bot publishes to its owner's webhooks, and nobody else's events reach them", async () => {
  const app = await startWithWebhook();
  await (await addPublisher(await app.admin.addMember())).publish();
  const { id } = await (await app.admin.addBot()).post('/api/events', event({}));
  expect(await app.hook.deliveries()).toMatchObject([{ eventId: id }]);
});

test('an idempotency key gives the first id for 24 hours, and 409 for other content', async () => {
  const app = await startWithWebhook();
  const keyed = { idempotencyKey: 'k' };
  const ids = await Promise.all(
    Array.from({ length: 20 }, () => app.publish({ a: 1, b: { c: 2, d: 3 } }, keyed)),
  );
  ids.push(await app.publish({ b: { d: 3, c: 2 }, a: 1 }, keyed));
  expect(new Set(ids).size).toBe(1);
  expect(await app.admin.send('POST', '/api/events', event({ a: 2 }, keyed))).toMatchObject(
    refusal(409, /^idempotencyKey: /),
  );
  expect(await app.hook.deliveries()).toHaveLength(1);

  const member = await addPublisher(await app.admin.addMember());
  expect(await member.publish({ a: 2 }, keyed)).not.toBe(ids[0]);
  await app.advance(DAY);
  expect(await app.publish({ a: 2 }, keyed)).not.toBe(ids[0]);
});

test('a batch is all or nothing, and its failure is not that of requests beside it', async () => {
  const app = await startWithWebhook();
  const batch = (events) => app.admin.send('POST', '/api/events/batch', { events });
  const [conflicting, unknown, good] = await Promise.all([
    batch([event({}, { idempotencyKey: 'a' }), event({ n: 1 }, { idempotencyKey: 'a' })]),
    batch([event({}), { event: 'order.payed', data: {} }]),
    batch([event({ n: 2 }, { idempotencyKey: 'a' }), event({ n: 2 }, { idempotencyKey: 'a' })]),
  ]);
  expect(conflicting).toMatchObject(refusal(409, /^events\.\d\.idempotencyKey: /));
  expect(unknown).toMatchObject(refusal(400, /^events\.1\.event: "order.payed" is not one of your/));
  expect(good.body.ids[0]).toBe(good.body.ids[1]);
  expect(await app.hook.deliveries()).toMatchObject([{ eventId: good.body.ids[0] }]);
});

test('each limit holds just below and just above', async () => {
  const app = await startWithWebhook({ active: false });
  const single = (data) => app.admin.send('POST', '/api/events', event(data));
  const batch = (count, data = {}) =>
    app.admin.send('POST', '/api/events/batch', { events: Array(count).fill(event(data)) });
  const sized = (bytes) => ({ s: 'é'.repeat(100) + 'x'.repeat(bytes - 208) });

  expect((await single(sized(256 * 1024))).status).toBe(200);
  expect(await single(sized(256 * 1024 + 1))).toMatchObject(refusal(413, /256 KiB/));
  expect(await single(sized(2560 * 1024))).toMatchObject(refusal(413, /256 KiB/));
  const indented = JSON.stringify(event({ list: Array(125_000).fill(1) }), null, 6);
  expect((await app.admin.send('POST', '/api/events', indented)).status).toBe(200);
  expect((await single(nested(64))).status).toBe(200);
  expect((await batch(1, nested(64))).status).toBe(200);
  expect(await single(nested(65))).toMatchObject(refusal(400, /64 levels/));
  expect(await app.admin.send('POST', '/api/events', '['.repeat(500_000))).toMatchObject(
    refusal(400, /64 levels/),
  );
  expect((await batch(1000)).status).toBe(200);
  const countless = `{"events":[${'{},'.repeat(100_000)}not even JSON]}`;
  expect(await app.admin.send('POST', '/api/events/batch', countless)).toMatchObject(
    refusal(400, /1,000 events/),
  );
  expect(await batch(1001)).toMatchObject(refusal(400, /1,000 events/));
  expect((await batch(32, sized(255 * 1024))).status).toBe(200);
  expect(await batch(32, sized(256 * 1024))).toMatchObject(refusal(413, /8 MiB/));
  await app.hook.reaches({ skipped: 1036 });
});

test('built-in names are reserved', async () => {
  const { admin } = await startWithWebhook();
  expect(await admin.send('POST', '/api/event-types', { name: 'share_visited' })).toMatchObject(
    refusal(400, /reserved/),
  );
  expect(await admin.send('POST', '/api/events', { event: 'share_visited', data: {} })).toMatchObject(
    refusal(400, /reserved/),
  );
});

test('a schema is enforced on publish, from the moment it changes', async () => {
  const app = await startWithWebhook();
  const properties = { total: { type: 'integer', minimum: 1 }, email: { type: 'string', format: 'email' } };
  const publish = (data) =>
    app.admin.send('POST', '/api/events/batch', { events: [event({ total: 1 }), event(data)] });
  for (const $schema of [undefined, 'http://json-schema.org/draft-07/schema#']) {
    await app.admin.patch('/api/event-types/order.paid', {
      schema: { $schema, $id: 'order', type: 'object', properties, required: ['total'] },
    });
    expect(await publish({ total: 0 })).toMatchObject(refusal(400, /^events\.1\.data\.total: must be >= 1/));
    expect(await publish({ total: 1, email: 'x' })).toMatchObject(refusal(400, /^events\.1\.data\.email: /));
    expect((await publish({ total: 2 })).status).toBe(200);
  }
  await app.admin.patch('/api/event-types/order.paid', { schema: null });
  expect((await publish({})).status).toBe(200);
  await app.admin.delete('/api/event-types/order.paid');
  expect((await publish({})).status).toBe(400);
  expect(await app.hook.deliveries()).toHaveLength(6);
});

test('a schema can neither fetch anything nor stall the server', async () => {
  const app = await startWithWebhook();
  const define = (schema) => app.admin.send('PATCH', '/api/event-types/order.paid', { schema });
  expect(await define({ $ref: app.receiver.url })).toMatchObject(
    refusal(400, /^schema: .*resolve reference/),
  );
  expect(await define({ type: 'whole' })).toMatchObject(refusal(400, /^schema\.type: /));
  expect(app.receiver.requests).toEqual([]);

  await define({ properties: { s: { pattern: '^(a+)+$' } } });
  const finished = [];
  const slow = app.admin
    .send('POST', '/api/events', event({ s: `${'a'.repeat(60)}!` }))
    .finally(() => finished.push('slow'));
  await app.admin.post(`${app.hook.path}/test`);
  await app.receiver.waitFor(1);
  finished.push('delivery');
  expect(await slow).toMatchObject(refusal(400, /^data: could not be checked/));
  expect(finished).toEqual(['delivery', 'slow']);
  await app.publish({ s: 'aaa' });
});

test("a token's next publish goes by a type that has just been changed or deleted", async () => {
  const { admin } = await startWithWebhook();
  const bot = await admin.addBot();
  const path = '/api/event-types/order.paid';
  const statuses = async () => {
    const found = [];
    for (const id of ['ord_1', 'ord_1', 'other'])
      found.push((await bot.send('POST', '/api/events', event({ id }))).status);
    return found;
  };
  expect(await statuses()).toEqual([200, 200, 200]);
  await admin.patch(path, { schema: { properties: { id: { pattern: '^ord_\\d+$' } } } });
  expect(await statuses()).toEqual([200, 200, 400]);
  await admin.delete(path);
  expect(await statuses()).toEqual([400, 400, 400]);
});
