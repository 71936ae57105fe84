import { deliveryRate, flood } from '../harness/load.ts';
import { BATCH_SIZE, batchOf, EVENT, get, order, post } from '../harness/requests.ts';
import { now } from '../harness/time.ts';
import { Api } from '../systems/api.ts';
import {
  againstFastestPeers,
  ALL_QUEUES,
  type Figures,
  onEachDatabase,
  type Run,
  type Scenario,
  subscribe,
} from './scenario.ts';

const CLIENTS = 64;
const PAGE = {
  fileName: 'report.md',
  content: `# Report\n\n${'A sentence of the *quarterly* report. '.repeat(50)}`,
};

export const single: Scenario = {
  name: 'single',
  title: 'One event a request, from 64 clients',
  systems: ALL_QUEUES,
  async onAny({ system, receiver, client, seconds }) {
    const sink = receiver.sink();
    const { token } = await subscribe(system, sink);
    const requests = [post('/api/events', token, { event: EVENT, data: order() })];
    const load = { client, sink, requests, deliveriesEach: 1, clients: CLIENTS };
    return { 'deliveries/s': await deliveryRate(load, seconds) };
  },
  targets: (measured) => againstFastestPeers(measured, 'deliveries/s'),
};

export const interfaces: Scenario = {
  name: 'interfaces',
  title: 'Publishing over REST and over tRPC',
  systems: ['pagedrop'],
  slow: true,
  async onPageDrop({ system, receiver, client, seconds }) {
    const sink = receiver.sink();
    const { token } = await subscribe(system, sink);
    const one = { body: { event: EVENT, data: order() }, deliveriesEach: 1, clients: CLIENTS };
    const batch = { body: batchOf(), deliveriesEach: BATCH_SIZE };
    const calls = {
      events: one,
      'trpc/events.publish': one,
      'events/batch': batch,
      'trpc/events.publishBatch': batch,
    };

    const figures: Figures = {};
    for (const [route, { body, ...shape }] of Object.entries(calls)) {
      const requests = [post(`/api/${route}`, token, body)];
      figures[`/api/${route}, deliveries/s`] = await deliveryRate(
        { client, sink, requests, ...shape },
        seconds,
      );
    }
    return figures;
  },
  targets: () => [],
};

async function visitLoad({ system, receiver, client }: Run, hasWebhook: boolean) {
  const sink = receiver.sink();
  const { token } = await subscribe(system, sink, hasWebhook ? [{ events: ['share_visited'] }] : []);
  const page = await Api.withToken(system.port, token).share(PAGE);
  return { client, sink, requests: [get(page)], deliveriesEach: Number(hasWebhook), clients: CLIENTS };
}

export const visits: Scenario = {
  name: 'visits',
  title: 'Visits to a share with one webhook, from 64 clients',
  systems: ALL_QUEUES,
  onAny: async (run) => ({ 'deliveries/s': await deliveryRate(await visitLoad(run, true), run.seconds) }),
  targets: (measured) => againstFastestPeers(measured, 'deliveries/s'),
};

export const visitCost: Scenario = {
  name: 'visit-cost',
  title: 'Visits to a share with one webhook, beside one with none',
  systems: ['pagedrop'],
  async onPageDrop(run) {
    const delivered = await deliveryRate(await visitLoad(run, true), run.seconds);
    const bare = await visitLoad(run, false);
    const start = now();
    const served = await flood(bare, () => now() < start + run.seconds * 1000);
    return { 'one webhook, visits/s': delivered, 'none, visits/s': (served * 1000) / (now() - start) };
  },
  targets: onEachDatabase((figure) => [
    {
      name: 'one webhook ÷ none',
      value: figure('one webhook, visits/s') / figure('none, visits/s'),
      atLeast: 0.5,
    },
  ]),
};
