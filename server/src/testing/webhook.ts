import { expect } from 'vitest';
import { startTestApp } from './app.ts';
import type { ApiClient } from './client.ts';
import { startReceiver } from './receiver.ts';

type Respond = Parameters<typeof startReceiver>[0];

/** Creates a webhook for `order.*` with a receiver of its own. */
export async function addWebhook(user: ApiClient, settings: object = {}, respond?: Respond) {
  const receiver = await startReceiver(respond);
  const { webhook, secret } = await user.post('/api/webhooks', {
    url: receiver.url,
    events: ['order.*'],
    ...settings,
  });
  const path = `/api/webhooks/${webhook.id}`;
  const read = async () => (await user.get(path)).webhook;
  const deliveries = async (query = '') =>
    (await user.get(`/api/deliveries?webhookId=${webhook.id}&${query}`)).deliveries;
  return {
    id: webhook.id as string,
    secret: secret as string,
    path,
    receiver,
    read,
    deliveries,
    /** Waits until its health shows these figures. */
    reaches: (health: object) => expect.poll(async () => (await read()).health).toMatchObject(health),
    /** Waits until its newest delivery looks like this, and gives it. */
    async newest(shape: object) {
      await expect.poll(async () => (await deliveries())[0]).toMatchObject(shape);
      return (await deliveries())[0];
    },
  };
}

/** Registers `order.paid`, and gives the ways to publish it. */
export async function addPublisher(user: ApiClient) {
  await user.post('/api/event-types', { name: 'order.paid' });
  return {
    publish: async (data: object = {}, more: object = {}): Promise<string> =>
      (await user.post('/api/events', { event: 'order.paid', data, ...more })).id,
    /** Each event's data is `{n}`, counting from 0. */
    async publishMany(count: number, keyOf?: (n: number) => string): Promise<string[]> {
      const ids: string[] = [];
      while (ids.length < count) {
        const events = Array.from({ length: Math.min(1000, count - ids.length) }, (_, index) => {
          const n = ids.length + index;
          return { event: 'order.paid', data: { n }, key: keyOf?.(n) };
        });
        ids.push(...(await user.post('/api/events/batch', { events })).ids);
      }
      return ids;
    },
  };
}

/** A server whose admin can publish and has one webhook. */
export async function startWithWebhook(settings?: object, respond?: Respond) {
  const app = await startTestApp();
  const publisher = await addPublisher(app.admin);
  const hook = await addWebhook(app.admin, settings, respond);
  return { ...app, ...publisher, hook, receiver: hook.receiver };
}

export const hang = () => new Promise<void>(() => {});
