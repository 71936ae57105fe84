import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer, startTestApp } from '../testing/app.ts';
import { addPublisher, startWithWebhook } from '../testing/webhook.ts';

const MIB = 1024 * 1024;
const batchOf = (bytes) => Buffer.from('{"events":[{"event":"order.paid","data":{}}]}'.padEnd(bytes));

/** Starts a POST. Without a Content-Length among the headers, its body is chunked. */
function open({ url, headers: credentials }, path, headers = {}) {
  const call = request(url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...credentials, ...headers },
  });
  const answer = new Promise((resolve) =>
    call.on('response', (response) => resolve(response.resume())).on('error', resolve),
  );
  onTestFinished(() => void call.destroy());
  return Object.assign(call, { answer });
}

function sendChunked(client, path, body) {
  const call = open(client, path);
  call.write(body);
  return call.end().answer;
}

/** Holds every write back until `resume` is called. */
function stall({ services: { db } }) {
  const write = db.write.bind(db);
  const stalled = Promise.withResolvers();
  db.write = (work) => stalled.promise.then(() => write(work));
  onTestFinished(stalled.resolve);
  return stalled.resolve;
}

/** Catches the timers of bodies that begin to wait for room, and stop. */
function watchWaiting() {
  const [set, clear] = [vi.spyOn(globalThis, 'setTimeout'), vi.spyOn(globalThis, 'clearTimeout')];
  return () =>
    set.mock.calls
      .filter(
        ([expire], at) =>
          String(expire).includes('reservation') &&
          !clear.mock.calls.some(([timer]) => timer === set.mock.results[at].value),
      )
      .map(([expire]) => expire);
}

test('large bodies wait for room, however they are sent, and get 503 if none comes', async () => {
  const app = await startWithWebhook({ active: false });
  const waiting = watchWaiting();
  const resume = stall(app);
  const body = batchOf(8 * MIB);
  const answers = ['/api/events/batch', '/api/trpc/events.publishBatch'].flatMap((path) => [
    open(app.admin, path, { 'content-length': body.length }).end(body).answer,
    sendChunked(app.admin, path, body),
    sendChunked(app.admin, path, body),
  ]);
  await expect.poll(waiting).toHaveLength(3);
  expect((await app.nobody.send('GET', '/api/meta')).status).toBe(200);

  waiting()[0]();
  expect(await Promise.race(answers)).toMatchObject({ statusCode: 503, headers: { 'retry-after': '1' } });
  resume();
  const statuses = (await Promise.all(answers)).map(({ statusCode }) => statusCode);
  expect(statuses.toSorted()).toEqual([200, 200, 200, 200, 200, 503]);
  await app.hook.reaches({ skipped: 5 });
});

test("stalled uploads don't hold up another caller, and give their room back when they break off", async () => {
  const app = await startWithWebhook({ active: false });
  const member = await app.admin.addMember();
  await addPublisher(member);
  const waiting = watchWaiting();
  const stalled = Array.from({ length: 6 }, () => open(app.admin, '/api/events/batch'));
  for (const call of stalled) call.write(batchOf(100_000));
  await expect.poll(waiting).toHaveLength(3);
  await member.post('/api/events/batch', batchOf(8 * MIB));
  await app.publish();

  for (const call of stalled) call.destroy();
  await app.admin.post('/api/events/batch', batchOf(8 * MIB));
});

test('a chunked tRPC call is held to the limit of its procedure', async () => {
  const { nobody } = await startServer();
  const admin = await nobody.signIn();
  for (const client of [nobody, admin]) {
    const call = open(client, '/api/trpc/webhooks.create');
    call.write(batchOf(MIB + 1));
    expect((await call.answer).statusCode).toBe(413);
  }
});

test('while too much waits for the database, new requests get 503, and those waiting lose nothing', async () => {
  const app = await startWithWebhook({ active: false });
  const resume = stall(app);
  const small = batchOf(64 * 1024);
  const waiting = Array.from({ length: 1024 }, () => open(app.admin, '/api/events/batch').end(small).answer);
  await expect.poll(async () => (await app.nobody.send('GET', '/api/meta')).status).toBe(503);
  const refused = await app.admin.send('POST', '/api/events', { event: 'order.paid', data: {} });
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
  expect((await app.nobody.send('GET', '/healthz')).status).toBe(200);

  resume();
  for (const { statusCode } of await Promise.all(waiting)) expect(statusCode).toBe(200);
  await app.hook.reaches({ skipped: 1024 });
});

test('a client that reads nothing until it has sent its whole body still hears the refusal', async () => {
  const { url, admin } = await startTestApp();
  const { secret } = await admin.post('/api/tokens', { name: 'large' });
  const body = Buffer.alloc(30 * 1024 * 1024, ' ');
  for (const [path, token, status] of [
    ['events/batch', secret, 413],
    ['trpc/events.publishBatch', secret, 413],
    ['events/batch', 'unknown', 401],
  ]) {
    const socket = connect(new URL(url).port, '127.0.0.1').pause();
    socket.write(
      `POST /api/${path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\nAuthorization: Bearer ${token}\r\nContent-Length: ${body.length}\r\n\r\n`,
    );
    await new Promise((resolve, reject) => socket.on('error', reject).write(body, resolve));
    expect(await text(socket)).toContain(`HTTP/1.1 ${status} `);
  }
});
