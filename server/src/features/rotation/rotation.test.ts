import { verify as verifyBody } from '@octokit/webhooks-methods';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { startWithWebhook } from '../../testing/webhook.ts';

function signedStandard(secret, { body, headers }) {
  try {
    return Boolean(new Webhook(secret).verify(body, headers));
  } catch {
    return false;
  }
}
const signedBody = (secret, { body, headers }) => verifyBody(secret, body, headers['x-pagedrop-signature']);

test.each([
  ['webhook-signature', signedStandard],
  ['X-PageDrop-Signature', signedBody],
])(
  'a receiver that checks %s and follows the steps rejects nothing under traffic',
  async (_header, isSigned) => {
    const app = await startWithWebhook();
    let secrets = [app.hook.secret];
    app.receiver.respond = async (request) => {
      const verdicts = await Promise.all(secrets.map(async (secret) => isSigned(secret, request)));
      return verdicts.includes(true) ? 200 : 401;
    };
    const traffic = { flowing: true };
    const publishing = (async () => {
      while (traffic.flowing) await app.publishMany(5);
    })();
    const someTraffic = () => app.receiver.waitFor(app.receiver.requests.length + 100);

    await someTraffic();
    const { secret } = await app.admin.post(`${app.hook.path}/rotation`);
    await someTraffic();
    secrets = [app.hook.secret, secret];
    await app.admin.post(`${app.hook.path}/rotation/activate`);
    await someTraffic();
    await app.admin.post(`${app.hook.path}/rotation/finish`);
    await someTraffic();
    secrets = [secret];
    await someTraffic();
    traffic.flowing = false;
    await publishing;
    await app.hook.reaches({ pending: 0 });
    expect((await app.hook.read()).health.failed).toBe(0);
  },
);

test('each step changes exactly the signatures that it says', async () => {
  const app = await startWithWebhook();
  const { path, secret: old } = app.hook;
  async function signers(fresh) {
    const id = await app.publish();
    await app.hook.reaches({ pending: 0 });
    const request = app.receiver.requests.find((sent) => sent.id === id);
    const names = async (isSigned) =>
      `${(await isSigned(old, request)) ? 'old' : ''}${(await isSigned(fresh, request)) ? 'new' : ''}`;
    return [await names(signedStandard), await names(signedBody)];
  }
  const statusOf = async (method, step) => (await app.admin.send(method, `${path}/rotation${step}`)).status;

  expect(await statusOf('POST', '/activate')).toBe(409);
  const { secret: abandoned } = await app.admin.post(`${path}/rotation`);
  expect([await statusOf('POST', ''), await statusOf('POST', '/finish')]).toEqual([409, 409]);
  await app.admin.delete(`${path}/rotation`);
  expect(await signers(abandoned)).toEqual(['old', 'old']);

  const { secret } = await app.admin.post(`${path}/rotation`);
  expect(await signers(secret)).toEqual(['oldnew', 'old']);
  await app.admin.post(`${path}/rotation/activate`);
  expect(await signers(secret)).toEqual(['oldnew', 'new']);
  await app.admin.post(`${path}/rotation/finish`);
  expect(await signers(secret)).toEqual(['new', 'new']);
});
