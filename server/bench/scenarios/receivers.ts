import { deliveryRate } from '../harness/load.ts';
import { BATCH_SIZE, batchOf, postBatch } from '../harness/requests.ts';
import { type Figures, onEachDatabase, type Scenario, subscribe, times } from './scenario.ts';

const DELAY_MS = 100;
const CONCURRENCIES = [32, 256];
const KEYS = 1000;

export const https: Scenario = {
  name: 'https',
  title: 'Batches to one webhook on an HTTPS receiver',
  systems: ['pagedrop'],
  async onAny({ system, receiver, client, seconds }) {
    const sink = receiver.sink({ https: true });
    const { token } = await subscribe(system, sink);
    const rate = await deliveryRate(
      { client, sink, requests: [postBatch(token)], deliveriesEach: BATCH_SIZE },
      seconds,
    );
    return { 'deliveries/s': rate, 'connections opened': (await sink.drain()).connections };
  },
  targets: onEachDatabase((figure) => [
    { name: 'connections opened ÷ concurrency', value: figure('connections opened') / 32, atMost: 1 },
  ]),
};

const slowLabel = (concurrency: number) => `concurrency ${concurrency}, deliveries/s`;

export const slowReceiver: Scenario = {
  name: 'slow-receiver',
  title: `Batches to one webhook whose receiver takes ${DELAY_MS} ms`,
  systems: ['pagedrop'],
  async onAny({ system, receiver, client, seconds }) {
    const figures: Figures = {};
    for (const concurrency of CONCURRENCIES) {
      const sink = receiver.sink({ delayMs: DELAY_MS });
      const { token } = await subscribe(system, sink, [{ concurrency }]);
      const load = { client, sink, requests: [postBatch(token)], deliveriesEach: BATCH_SIZE };
      figures[slowLabel(concurrency)] = await deliveryRate(
        { ...load, clients: 1, maxBacklog: 4 * concurrency },
        seconds,
      );
    }
    return figures;
  },
  targets: onEachDatabase((figure) =>
    CONCURRENCIES.map((concurrency) => ({
      name: `rate ÷ what concurrency ${concurrency} allows`,
      value: figure(slowLabel(concurrency)) / ((concurrency * 1000) / DELAY_MS),
      atLeast: 0.9,
    })),
  ),
};

export const ordered: Scenario = {
  name: 'ordered',
  title: 'Batches over 1,000 keys, to an ordered webhook and to an unordered one',
  systems: ['pagedrop'],
  async onPageDrop({ system, receiver, client, seconds }) {
    const rate = async (isOrdered: boolean) => {
      const sink = receiver.sink();
      const { token } = await subscribe(system, sink, [{ ordered: isOrdered }]);
      const batches = times(KEYS / BATCH_SIZE, (n) =>
        batchOf((index) => ({ key: `key-${n * BATCH_SIZE + index}` })),
      );
      const requests = batches.map((events) => postBatch(token, events));
      return deliveryRate({ client, sink, requests, deliveriesEach: BATCH_SIZE }, seconds);
    };
    return { 'ordered, deliveries/s': await rate(true), 'unordered, deliveries/s': await rate(false) };
  },
  targets: onEachDatabase((figure) => [
    {
      name: 'ordered ÷ unordered',
      value: figure('ordered, deliveries/s') / figure('unordered, deliveries/s'),
      atLeast: 0.5,
    },
  ]),
};
