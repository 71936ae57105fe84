import { deliveryRate } from '../harness/load.ts';
import { BATCH_SIZE, batchOf, EVENT, LARGE, order, postBatch } from '../harness/requests.ts';
import { PAGEDROP, type WebhookSettings } from '../systems/system.ts';
import { againstFastestPeers, ALL_QUEUES, type Run, type Scenario, subscribe, times } from './scenario.ts';

const RATE = 'deliveries/s';

async function fanOutRate(
  { system, receiver, client, seconds }: Run,
  webhooks: Partial<WebhookSettings>[],
  events = batchOf(),
) {
  const sink = receiver.sink();
  const { token } = await subscribe(system, sink, webhooks);
  const deliveriesEach = BATCH_SIZE * webhooks.length;
  const load = { client, sink, requests: [postBatch(token, events)], deliveriesEach };
  return { [RATE]: await deliveryRate(load, seconds) };
}

export const batch: Scenario = {
  name: 'batch',
  title: 'Batches of 100 events of 0.5 KiB, to one webhook',
  systems: [...ALL_QUEUES, 'ceiling'],
  onAny: (run) => fanOutRate(run, [{}]),
  targets: (measured) => [
    ...againstFastestPeers(measured, RATE),
    { name: 'SQLite ÷ ceiling', value: measured('pagedrop', RATE) / measured('ceiling', RATE), atLeast: 0.5 },
  ],
};

export const noRetry: Scenario = {
  name: 'no-retry',
  title: 'Batches of 100 events, to one webhook without retries, which claims no more than it can send',
  systems: PAGEDROP,
  onAny: (run) => fanOutRate(run, [{ retry: false }]),
  targets: () => [],
};

export const large: Scenario = {
  name: 'large',
  title: 'Batches of 100 events of 20 KiB, to one webhook',
  systems: ALL_QUEUES,
  onAny: (run) =>
    fanOutRate(
      run,
      [{}],
      batchOf(() => ({ data: order(LARGE) })),
    ),
  targets: (measured) => againstFastestPeers(measured, RATE),
};

export const fanOut: Scenario = {
  name: 'fan-out',
  title: 'Batches of 100 events, each to 10 webhooks',
  systems: ALL_QUEUES,
  onAny: (run) =>
    fanOutRate(
      run,
      times(10, () => ({})),
    ),
  targets: (measured) => againstFastestPeers(measured, RATE),
};

export const many: Scenario = {
  name: 'many',
  title: "1,000 webhooks over 100 users; a batch of 100 events has 10 for each of its user's webhooks",
  systems: ALL_QUEUES,
  async onAny({ system, receiver, client, seconds }) {
    const sink = receiver.sink();
    const eventName = (index: number) => `${EVENT}_${index % 10}`;
    const settings = times(10, (index) => ({ events: [eventName(index)] }));
    const events = batchOf((index) => ({ event: eventName(index) }));
    const requests = [];
    while (requests.length < 100) {
      const accounts = await Promise.all(times(4, () => subscribe(system, sink, settings)));
      requests.push(...accounts.map(({ token }) => postBatch(token, events)));
    }
    return { [RATE]: await deliveryRate({ client, sink, requests, deliveriesEach: BATCH_SIZE }, seconds) };
  },
  targets: (measured) => againstFastestPeers(measured, RATE),
};
