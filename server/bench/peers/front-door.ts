// The HTTP side of every peer: PageDrop's publishing routes, with a token and validation. Accounts,
// webhooks and visit counts stay in memory, which is less than PageDrop must do.
import { hash, randomBytes, randomUUID } from 'node:crypto';
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Account, WebhookSettings } from '../systems/system.ts';
import type { Enqueue, Job } from './queue.ts';
import { addEndpoint } from './sender.ts';

type Subscriptions = { id: string; events: string[] }[];

const eventSchema = z.object({ event: z.string().min(1).max(100), data: z.record(z.string(), z.unknown()) });
const batchSchema = z.object({ events: z.array(eventSchema).min(1).max(1000) });
const shareSchema = z.object({ fileName: z.string(), content: z.string() });

export function frontDoor(enqueue: Enqueue): FastifyInstance {
  const app = Fastify({ bodyLimit: 8 * 1024 * 1024 });
  const accounts = new Map<string, Subscriptions>();
  const shares = new Map<string, z.infer<typeof shareSchema> & { owner: Subscriptions; visits: number }>();

  function authenticate(request: FastifyRequest): Subscriptions {
    const account = accounts.get(hash('sha256', request.headers.authorization ?? ''));
    if (!account) throw Object.assign(new Error('Unknown token.'), { statusCode: 401 });
    return account;
  }

  async function publish(account: Subscriptions, events: z.infer<typeof eventSchema>[]): Promise<string[]> {
    const timestamp = new Date().toISOString();
    const jobs: Job[] = [];
    const ids = events.map(({ event, data }) => {
      const eventId = randomUUID();
      const body = JSON.stringify({ event, timestamp, data });
      for (const { id: webhookId, events: wanted } of account) {
        if (wanted.includes(event)) jobs.push({ webhookId, deliveryId: randomUUID(), eventId, event, body });
      }
      return eventId;
    });
    if (jobs.length > 0) await enqueue(jobs);
    return ids;
  }

  app.get('/readyz', () => 'ready');

  app.post<{ Body: WebhookSettings[] }>('/accounts', (request): Account => {
    const token = randomUUID();
    const webhooks = request.body.map((settings) => ({
      ...settings,
      id: randomUUID(),
      secret: `whsec_${randomBytes(32).toString('base64')}`,
    }));
    for (const { id, url, secret, concurrency } of webhooks) addEndpoint(id, url, secret, concurrency);
    accounts.set(hash('sha256', `Bearer ${token}`), webhooks);
    return { token, webhooks };
  });

  app.post('/api/events', async (request) => {
    const [id] = await publish(authenticate(request), [eventSchema.parse(request.body)]);
    return { id };
  });

  app.post('/api/events/batch', async (request) => ({
    ids: await publish(authenticate(request), batchSchema.parse(request.body).events),
  }));

  app.post('/api/shares', (request) => {
    const token = randomUUID();
    shares.set(token, { ...shareSchema.parse(request.body), owner: authenticate(request), visits: 0 });
    return { share: { token } };
  });

  app.get<{ Params: { token: string } }>('/s/:token', async (request, reply) => {
    const { token } = request.params;
    const share = shares.get(token)!;
    const data = {
      shareId: token,
      token,
      fileId: token,
      fileName: share.fileName,
      fileKind: 'MARKDOWN',
      visitCount: ++share.visits,
      uniqueVisitCount: 1,
      ipPrefix: request.ip.replace(/\d+$/, '0/24'),
      referer: request.headers.referer ?? null,
    };
    await publish(share.owner, [{ event: 'share_visited', data }]);
    return reply.type('text/html').send(share.content);
  });

  return app;
}
