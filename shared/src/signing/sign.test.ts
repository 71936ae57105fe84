import { verify as verifyAsGitHub } from '@octokit/webhooks-methods';
import * as fc from 'fast-check';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { hmac as nodeHmac } from './hmac-node.ts';
import { hmac as portableHmac } from './hmac-portable.ts';
import { generateSecret, signBody, signingKey, signStandard } from './index.ts';

test('gives the published Standard Webhooks vector', () => {
  const key = signingKey('whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw');
  expect(signStandard(key, 'msg_p5jXN8AQM9LWM0D4loKWxJek', 1614265330, '{"test": 2432232314}')).toBe(
    'v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=',
  );
});

test('other libraries accept both signatures, of a string and of its bytes', async () => {
  const secret = generateSecret();
  const body = '{"fileName":"季度😀.md"}';
  const timestamp = Math.floor(Date.now() / 1000);
  for (const content of [body, Buffer.from(body)]) {
    expect(await verifyAsGitHub(secret, body, signBody(signingKey(secret), content))).toBe(true);
    const headers = {
      'webhook-id': 'evt_1',
      'webhook-timestamp': String(timestamp),
      'webhook-signature': signStandard(signingKey(secret), 'evt_1', timestamp, content),
    };
    expect(new Webhook(secret).verify(body, headers)).toEqual({ fileName: '季度😀.md' });
  }
});

test('a new secret is 32 random bytes', () => {
  expect(generateSecret()).toMatch(/^whsec_[A-Za-z\d+/]{43}=$/);
  expect(generateSecret()).not.toBe(generateSecret());
});

test('white space around a secret is no part of it', () => {
  const secret = generateSecret();
  expect(signingKey(` ${secret}\r\n`)).toEqual(signingKey(secret));
});

test('the HMAC for browsers agrees with the one for Node', async () => {
  const input = fc.tuple(
    fc.constantFrom('sha1', 'sha256', 'sha512'),
    fc.uint8Array({ minLength: 1, maxLength: 200 }),
    fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.constant('\ud83d'), fc.uint8Array())),
    fc.constantFrom('hex', 'base64'),
  );
  await fc.assert(
    fc.property(input, (args) => {
      expect(portableHmac(...args)).toBe(nodeHmac(...args));
    }),
    { seed: 1 },
  );
});
