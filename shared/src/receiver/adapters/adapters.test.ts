import { once } from 'node:events';
import { connect } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import express from 'express';
import Fastify from 'fastify';
import { Hono } from 'hono';
import { describe, expect, test } from 'vitest';
import { fastifyPlugin, generateSecret, handleFetch, nodeHandler, signedRequest } from '../index.ts';
import { listen, secret, startReceiver } from '../testing/support.ts';

const frameworks = {
  'node:http': (receiver) => nodeHandler(receiver),
  Express: (receiver) => express().use('/hooks', express.Router().post('/in', nodeHandler(receiver))),
  'Express after express.raw()': (receiver) =>
    express().post('/hooks/in', express.raw({ type: '*/*', limit: '9mb' }), nodeHandler(receiver)),
  async Fastify(receiver) {
    const app = Fastify();
    await app.register(fastifyPlugin(receiver)).ready();
    return (request, response) => app.routing(request, response);
  },
  Hono(receiver) {
    const app = new Hono().post('/hooks/in', (c) =>
      handleFetch(receiver, c.req.raw, getConnInfo(c).remote.address),
    );
    return getRequestListener(app.fetch, { overrideGlobalObjects: false });
  },
};

const body = '{ "event" : "thing",\n"name": "季度😀\\u00e9" }';
const statusOf = async (url, init) => (await fetch(url, init)).status;

describe.for(Object.keys(frameworks))('in %s', (name) => {
  async function start(options) {
    const receiver = await startReceiver(':memory:', { path: '/hooks/in', ...options });
    const origin = await listen(await frameworks[name](receiver));
    return { receiver, origin, url: `${origin}/hooks/in` };
  }

  test('verifies and stores the very bytes that were sent, whatever their content type', async () => {
    const { receiver, url } = await start();
    const request = signedRequest({ secret, id: 'a', body });
    expect(await statusOf(`${url}?from=test`, request)).toBe(202);
    expect((await receiver.inbox.get('a')).rawBody).toBe(body);
    const asText = { ...request, headers: { ...request.headers, 'content-type': 'text/plain' } };
    expect(await statusOf(url, asText)).toBe(200);
  });

  test('refuses a wrong signature, a stale one, an empty request and another path', async () => {
    const { receiver, url, origin } = await start();
    const wrong = await fetch(url, signedRequest({ secret: generateSecret(), id: 'a', body }));
    expect([wrong.status, (await wrong.json()).error.code]).toEqual([401, 'signature_mismatch']);
    expect(await statusOf(url, signedRequest({ secret, id: 'a', body, timestamp: new Date(0) }))).toBe(401);
    expect(await statusOf(url, { ...signedRequest({ secret, id: 'a', body }), body: '' })).toBe(401);
    expect(await statusOf(`${origin}/other`, signedRequest({ secret, id: 'a', body }))).toBe(404);
    expect(await receiver.inbox.get('a')).toBeUndefined();
  });

  test('takes a body at the limit, and refuses a larger one, announced or streamed', async () => {
    const { url } = await start({ maxBodyBytes: 1000 });
    const sized = (size) => signedRequest({ secret, body: '{}'.padEnd(size) });
    expect(await statusOf(url, sized(1000))).toBe(202);
    expect(await statusOf(url, sized(1001))).toBe(413);
    const streamed = sized(300_000);
    expect(
      await statusOf(url, { ...streamed, body: new Blob([streamed.body]).stream(), duplex: 'half' }),
    ).toBe(413);
  });

  test('takes by default what PageDrop passes on from a source', async () => {
    const { url } = await start();
    expect(await statusOf(url, signedRequest({ secret, body: '{}'.padEnd(6 * 1024 * 1024) }))).toBe(202);
  });

  test("checks the connection's address", async () => {
    const request = signedRequest({ secret, body });
    expect(await statusOf((await start({ allowFrom: ['127.0.0.0/8'] })).url, request)).toBe(202);
    expect(await statusOf((await start({ allowFrom: ['203.0.113.7'] })).url, request)).toBe(403);
  });
});

test('after a body parser, Express and Fetch name the fix at once', async () => {
  const receiver = await startReceiver(':memory:');
  const url = await listen(express().use(express.json()).post('/', nodeHandler(receiver)));
  const answer = await fetch(url, signedRequest({ secret, body }));
  expect([answer.status, await answer.text()]).toEqual([
    500,
    expect.stringContaining('before express.json()'),
  ]);
  expect(receiver.activity).toMatchObject([{ kind: 'error', error: { code: 'body_not_raw' } }]);

  const request = new Request(url, signedRequest({ secret, body }));
  await request.json();
  expect(await (await handleFetch(receiver, request)).text()).toMatch('pass a clone()');
});

test("Fastify's other routes still get parsed JSON", async () => {
  const receiver = await startReceiver(':memory:');
  const app = Fastify().register(fastifyPlugin(receiver), { prefix: '/webhooks' });
  app.post('/echo', async (request) => request.body.n);
  expect((await app.inject({ url: '/webhooks', ...signedRequest({ secret, body }) })).statusCode).toBe(202);
  expect((await app.inject({ url: '/echo', method: 'POST', body: { n: 7 } })).body).toBe('7');
});

test('a connection that breaks off in the body is let go', async () => {
  const receiver = await startReceiver(':memory:');
  const socket = connect(Number(new URL(await listen(nodeHandler(receiver))).port), '127.0.0.1');
  socket.end('POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 10\r\n\r\n{').resume();
  await once(socket, 'close');
  await expect.poll(() => receiver.activity).toMatchObject([{ code: 'body_incomplete' }]);
});
