import { createHmac, timingSafeEqual } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer as createHttpsServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { builtInEvents } from '@pagedrop/shared/events';
import { createReceiver, nodeHandler } from '@pagedrop/shared/receiver';
import { generateSecret } from '@pagedrop/shared/signing';
import { Webhook } from 'standardwebhooks';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAuthority, createCertificate } from '../outbound/testing/certificates.ts';
import {
  closedPort,
  guardWith,
  holdTimers,
  listen,
  loopbackClient,
  serve,
} from '../outbound/testing/loopback.ts';
import { findingSchema } from './findings.ts';
import { runEndpointCheck } from './run-check.ts';
import { judgeHttps } from './verdicts.ts';

const secret = generateSecret();
const newSecret = generateSecret();

const hmac = (body) => `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
const bodyOnly = (body, headers) => (headers['x-pagedrop-signature'] === hmac(body) ? 200 : 401);

function holding(...secrets) {
  const signedWith = (held, body, headers) => {
    try {
      return Boolean(new Webhook(held).verify(body, headers));
    } catch {
      return false;
    }
  };
  return (body, headers) => (secrets.some((held) => signedWith(held, body, headers)) ? 200 : 401);
}

/** A small server around `decide`, which gives a status. Like most frameworks it answers 500 to a throw. */
async function receiver(decide) {
  const requests = [];
  const { url } = await serve(async (request, response) => {
    const body = await text(request);
    requests.push({ body, headers: request.headers });
    try {
      response.writeHead(decide(body, request.headers, response)).end();
    } catch (error) {
      response.writeHead(500).end(error.message);
    }
  });
  return { url, requests };
}

/** Durations are replaced, so that a busy machine changes no finding. */
async function check(url, { durationMs = 5, client = loopbackClient().client, ...options } = {}) {
  const steady = { post: async (request) => ({ ...(await client.post(request)), durationMs }) };
  const findings = await runEndpointCheck({
    client: steady,
    url,
    secret,
    webhookId: 'wh_1',
    now: Date.now,
    ...options,
  });
  const byName = Object.fromEntries(findings.map((finding) => [finding.name, findingSchema.parse(finding)]));
  const results = Object.fromEntries(findings.map(({ name, result }) => [name, result]));
  return { ...byName, results };
}

const checkReceiver = async (decide, options) => check((await receiver(decide)).url, options);

const sound = {
  accepts_valid: 'pass',
  rejects_missing_signature: 'pass',
  rejects_wrong_signature: 'pass',
  rejects_tampered_body: 'pass',
  rejects_stale_timestamp: 'pass',
  verifies_raw_body: 'pass',
  accepts_duplicate: 'pass',
  answers_quickly: 'pass',
  https: 'warn',
};

const allRejections = (result) => ({
  rejects_missing_signature: result,
  rejects_wrong_signature: result,
  rejects_tampered_body: result,
  rejects_stale_timestamp: result,
});

test('the receiver kit passes all that applies', async () => {
  const directory = await mkdtemp(join(tmpdir(), 'pagedrop-check-'));
  const kit = await createReceiver({ secrets: [secret, newSecret], database: join(directory, 'inbox.db') });
  onTestFinished(() => kit.close().then(() => rm(directory, { recursive: true })));
  const { url } = await serve(nodeHandler(kit));
  expect((await check(url, { newSecret })).results).toEqual({ ...sound, accepts_new_secret: 'pass' });
});

describe('a receiver that', () => {
  test('verifies Standard Webhooks passes', async () => {
    expect((await checkReceiver(holding(secret))).results).toEqual(sound);
  });

  test('accepts everything fails each rejection, and gets no credit for the raw body', async () => {
    const { results } = await checkReceiver(() => 200);
    expect(results).toEqual({ ...sound, ...allRejections('fail'), verifies_raw_body: 'skip' });
  });

  test('refuses everything gets no credit for refusing, and only one request', async () => {
    const { url, requests } = await receiver(() => 401);
    const { results } = await check(url);
    expect(Object.entries(results).filter(([, result]) => result !== 'skip')).toEqual([
      ['accepts_valid', 'fail'],
      ['https', 'warn'],
    ]);
    expect(requests).toHaveLength(1);
  });

  test('verifies the body only fails on freshness', async () => {
    expect((await checkReceiver(bodyOnly)).results).toEqual({ ...sound, rejects_stale_timestamp: 'fail' });
  });

  test('re-serialises JSON fails on the raw body', async () => {
    const verify = holding(secret);
    const { results } = await checkReceiver((body, headers) =>
      verify(JSON.stringify(JSON.parse(body)), headers),
    );
    expect(results).toEqual({ ...sound, verifies_raw_body: 'fail' });
  });

  test('throws on a short signature is told so', async () => {
    const findings = await checkReceiver((body, { 'x-pagedrop-signature': given }) =>
      given && timingSafeEqual(Buffer.from(given), Buffer.from(hmac(body))) ? 200 : 401,
    );
    expect(findings.results).toEqual({
      ...sound,
      rejects_wrong_signature: 'fail',
      rejects_stale_timestamp: 'fail',
    });
    expect(findings.rejects_wrong_signature.detail).toMatch(/cut short with 500/);
    expect(findings.rejects_wrong_signature.received).toMatch(/same byte length/);
  });

  test('verifies only when there is a signature fails on the missing one', async () => {
    const verify = holding(secret);
    const { results } = await checkReceiver((body, headers) =>
      headers['webhook-signature'] ? verify(body, headers) : 200,
    );
    expect(results).toEqual({ ...sound, rejects_missing_signature: 'fail' });
  });

  test('answers a repeat with 409 fails on duplicates alone', async () => {
    const [seen, verify] = [new Set(), holding(secret)];
    const { results } = await checkReceiver((body, headers) => {
      if (seen.has(headers['webhook-id'])) return 409;
      seen.add(headers['webhook-id']);
      return verify(body, headers);
    });
    expect(results).toEqual({ ...sound, accepts_duplicate: 'fail' });
  });

  test('limits the rate is neither passed nor failed for it', async () => {
    const { results } = await checkReceiver(vi.fn(() => 429).mockReturnValueOnce(200));
    expect(results).toEqual({
      ...sound,
      ...allRejections('warn'),
      verifies_raw_body: 'warn',
      accepts_duplicate: 'warn',
    });
  });

  test('is slow gets a warning', async () => {
    const { results } = await checkReceiver(holding(secret), { durationMs: 2500 });
    expect(results).toEqual({ ...sound, answers_quickly: 'warn' });
  });

  test('misses the deadline fails on speed', async () => {
    holdTimers();
    const { url } = await serve(() => vi.advanceTimersByTime(5000));
    expect((await check(url)).results).toMatchObject({ accepts_valid: 'fail', answers_quickly: 'fail' });
  });

  test('is down is reported with the cause', async () => {
    const findings = await check(`https://127.0.0.1:${await closedPort()}/`);
    expect(findings.accepts_valid.detail).toContain('connection refused');
    expect(findings.results).toMatchObject({ answers_quickly: 'skip', https: 'skip' });
  });

  test('answers with terminal escapes has them removed', async () => {
    const { url } = await serve((_, response) => response.end('\u001B[2Jone\n\u009B\u202Etwo'));
    expect((await check(url)).accepts_valid.received).toBe('200 OK in 5 ms: [2Jone two');
  });
});

describe('during a rotation', () => {
  test.each([
    ['the old secret', 'fail', holding(secret)],
    ['both secrets', 'pass', holding(secret, newSecret)],
    ['no secret, and accepting everything', 'skip', () => 200],
  ])('holding %s is a %s, staged or activated', async (_name, result, decide) => {
    for (const secrets of [{ newSecret }, { secret: newSecret, newSecret, oldSecret: secret }]) {
      const { results } = await checkReceiver(decide, secrets);
      expect(results).toMatchObject({ accepts_valid: 'pass', accepts_new_secret: result });
    }
  });
});

describe('https', () => {
  test('passes with a trusted certificate and fails with another', async () => {
    const ca = await createAuthority();
    const certificate = await createCertificate('hooks.test', { ca });
    const { port } = await listen(createHttpsServer(certificate, (_, response) => response.end()));
    const url = `https://hooks.test:${port}/`;
    expect((await check(url, { client: loopbackClient({ ca: ca.cert }).client })).results.https).toBe('pass');
    expect((await check(url)).results.https).toBe('fail');
  });

  test('fails plain HTTP on a public name', () => {
    const answer = { status: 200, headers: {}, preview: '', durationMs: 1, error: null };
    expect(judgeHttps('http://example.com/', answer).result).toBe('fail');
  });
});

test('the requests are recognisable webhook_test events, with custom headers and ids of their own', async () => {
  const { url, requests } = await receiver(holding(secret, newSecret));
  await check(url, { newSecret, extraHeaders: ['Authorization', 'Bearer x'] });
  expect(requests).toHaveLength(9);
  expect(new Set(requests.map(({ headers }) => headers['webhook-id'])).size).toBe(8);
  expect(requests[1].body).toBe(requests[0].body);
  for (const { headers, body } of requests) {
    expect(headers).toMatchObject({
      authorization: 'Bearer x',
      'x-pagedrop-delivery': expect.stringMatching(/^check_/),
    });
    const { event, data } = JSON.parse(body);
    expect(event).toBe('webhook_test');
    expect(builtInEvents.webhook_test.schema.parse(data).webhookId).toBe('wh_1');
  }
});

test('the target rules apply', async () => {
  const { url, requests } = await receiver(() => 200);
  const findings = await check(url, { client: loopbackClient({ guard: guardWith() }).client });
  expect(findings.accepts_valid.detail).toContain('PAGEDROP_ALLOW_TARGETS');
  expect(requests).toEqual([]);
});
