import { startTestApp } from '../../../testing/app.ts';
import type { ApiClient } from '../../../testing/client.ts';
import { startReceiver } from '../../../testing/receiver.ts';

export async function addShare(client: ApiClient, fields: object = {}) {
  const { share } = await client.post('/api/shares', {
    fileName: 'report.md',
    content: '# Report',
    ...fields,
  });
  return { ...share, path: `/s/${share.token}` };
}

/** Uploads as a browser or `curl -F` does. */
export async function upload(
  client: ApiClient,
  name: string,
  bytes: Uint8Array | string,
  fields: object = {},
) {
  const form = new FormData();
  form.set('file', new File([Buffer.from(bytes)], name));
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  const encoded = new Response(form);
  const headers = { 'content-type': encoded.headers.get('content-type')! };
  return client.send('POST', '/api/shares', await encoded.bytes(), headers);
}

/** A server that believes `X-Forwarded-For`, with a webhook for one event. */
export async function startSharing(event: string) {
  const app = await startTestApp({ env: { PAGEDROP_TRUSTED_PROXIES: '127.0.0.1' } });
  const receiver = await startReceiver();
  await app.admin.post('/api/webhooks', { url: receiver.url, events: [event], historyLimit: 1000 });
  return {
    ...app,
    /** The data of the first `count` events to arrive. */
    received: async (count: number) => (await receiver.waitFor(count)).map(({ json }) => json.data),
    stored: async () => (await app.admin.get('/api/deliveries?limit=200')).deliveries.length,
  };
}
