import { stripVTControlCharacters } from 'node:util';
import { buffer } from 'node:stream/consumers';
import { createVerifier, generateSecret } from '@pagedrop/shared/signing';
import { afterEach, expect, test, vi } from 'vitest';
import { serve } from '../outbound/testing/loopback.ts';
import { checkCommand } from './check.ts';

const secret = generateSecret();

afterEach(() => {
  process.exitCode = undefined;
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function run(secrets, ...args) {
  vi.stubEnv('PAGEDROP_SECRETS', secrets);
  let output = '';
  const print = (text) => (output += stripVTControlCharacters(text));
  vi.spyOn(console, 'log').mockImplementation(print);
  const command = checkCommand().exitOverride().configureOutput({ writeErr: print });
  const status = await command.parseAsync(args, { from: 'user' }).then(
    () => process.exitCode ?? 0,
    (error) => error.exitCode,
  );
  return { status, output };
}

function soundEndpoint(authorization) {
  const verify = createVerifier({ secrets: secret });
  return serve(async (request, response) => {
    try {
      verify(await buffer(request), request.headers);
      response.writeHead(request.headers.authorization === authorization ? 204 : 403).end();
    } catch {
      response.writeHead(401).end();
    }
  });
}

test('a sound endpoint on localhost passes with no settings', async () => {
  const { port } = await soundEndpoint('Basic a:b');
  const { status, output } = await run(
    ` ${secret},\n`,
    `http://localhost:${port}/`,
    '-H',
    'Authorization: Basic a:b',
  );
  expect(status).toBe(0);
  expect(output).toMatch(/^PASS +accepts_valid/);
  expect(output).toContain('failed 0');
});

test('a failure sets the exit status and is explained', async () => {
  const { url } = await serve((_, response) => response.end());
  const { status, output } = await run(secret, url);
  expect(status).toBe(1);
  expect(output).toMatch(/FAIL +rejects_tampered_body.*\n +Sent:.*\n +Received: 200.*\n +Why:.*\n +Fix:/);
});

test('a second secret is checked as the new one, and --json is the answer of the API', async () => {
  const { url } = await soundEndpoint();
  const { status, output } = await run(`${secret},${generateSecret()}`, url, '--json');
  expect(status).toBe(1);
  expect(JSON.parse(output).checks.at(-1)).toMatchObject({ name: 'accepts_new_secret', result: 'fail' });
});

test.each([
  ['no secret', undefined, [], /Set PAGEDROP_SECRETS/],
  ['three secrets', [secret, secret, secret].join(), [], /OLD,NEW/],
  ['a malformed secret', 'whsec_!!', [], /PAGEDROP_SECRETS: .*base64/],
  ['a header with no colon', secret, ['-H', 'Bearer x'], /Name: value/],
  ['a header of ours', secret, ['-H', 'webhook-id: 1'], /sets webhook-id itself/],
])('%s is explained and nothing is sent', async (_name, secrets, args, message) => {
  const { url, sockets } = await serve();
  expect(await run(secrets, url, ...args)).toEqual({ status: 2, output: expect.stringMatching(message) });
  expect(sockets).toEqual([]);
});

test('a URL with no scheme is explained', async () => {
  expect(await run(secret, 'localhost/hook')).toEqual({
    status: 2,
    output: expect.stringMatching(/whole one/),
  });
});
