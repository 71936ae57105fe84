import { buffer } from 'node:stream/consumers';
import { verify } from '@octokit/webhooks-methods';
import { generateSecret, signingKey } from '@pagedrop/shared/signing';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { loopbackClient, serve } from './testing/loopback.ts';
import { customHeaderRefusal, webhookHeaders } from './webhook-request.ts';

const [oldSecret, newSecret] = [generateSecret(), generateSecret()];
const json = '{"data":{"fileName":"季度😀.md","n":9007199254740993}}';
const request = {
  event: 'share_visited',
  eventId: 'evt_1',
  deliveryId: 'del_1',
  body: Buffer.from(json),
  keys: { body: signingKey(oldSecret), standard: [oldSecret, newSecret].map(signingKey) },
  extra: [],
};

test('what arrives has the documented headers, and independent verifiers accept it', async () => {
  let arrived;
  const { url, port } = await serve(async (incoming, response) => {
    arrived = { headers: incoming.headers, body: String(await buffer(incoming)) };
    response.end();
  });
  const now = Date.now();
  const headers = webhookHeaders({ ...request, now, extra: ['Authorization', 'Bearer x'] });
  await loopbackClient().client.post({ url, headers, body: request.body });

  expect(arrived.body).toBe(json);
  expect(arrived.headers).toEqual({
    host: `127.0.0.1:${port}`,
    connection: 'keep-alive',
    'content-length': String(request.body.length),
    'content-type': 'application/json',
    'user-agent': 'PageDrop-Webhook/1.0',
    'x-pagedrop-event': 'share_visited',
    'x-pagedrop-delivery': 'del_1',
    'x-pagedrop-signature': expect.stringMatching(/^sha256=[\da-f]{64}$/),
    'webhook-id': 'evt_1',
    'webhook-timestamp': String(Math.floor(now / 1000)),
    'webhook-signature': expect.stringMatching(/^v1,\S+ v1,\S+$/),
    authorization: 'Bearer x',
  });
  expect(await verify(oldSecret, json, arrived.headers['x-pagedrop-signature'])).toBe(true);
  for (const secret of [oldSecret, newSecret]) {
    expect(new Webhook(secret).verify(json, arrived.headers)).toHaveProperty('data');
  }
});

test('a retry an hour later differs only in its timestamp and the signature over it', () => {
  const [first, later] = [0, 3_600_000].map((now) => webhookHeaders({ ...request, now }));
  expect(first.filter((_, index) => first[index + 1] !== later[index + 1])).toEqual([
    'webhook-timestamp',
    'webhook-signature',
  ]);
});

test('no header of ours can be overridden, in any letter case', () => {
  const names = webhookHeaders({ ...request, now: 0 }).filter((_, index) => index % 2 === 0);
  for (const name of names) expect(customHeaderRefusal(name.toUpperCase(), 'x')).toMatch(/sets .* itself/);
});

test.each(['Host', 'content-length', 'Transfer-Encoding', 'Connection', 'Expect', 'Proxy-Authorization'])(
  '%s belongs to the transport',
  (name) => expect(customHeaderRefusal(name, 'x')).toMatch(/can't be set/),
);

test('names and values must be valid, and a value is never quoted', () => {
  expect(customHeaderRefusal('Authorization', 'Bearer a=b; c')).toBeNull();
  for (const name of ['', 'X Key', 'X-Key:', 'Clé', 'X\n']) {
    expect(customHeaderRefusal(name, 'x')).toMatch(/not a header name/);
  }
  for (const value of ['hunter2\r\nX: y', 'hunter2\0', 'hunter2é']) {
    expect(customHeaderRefusal('X-Key', value)).toMatch(/^(?!.*hunter2).*printable ASCII/);
  }
});
