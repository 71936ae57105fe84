import { setTimeout as sleep } from 'node:timers/promises';
import { latenciesDuring, type Pace } from '../harness/load.ts';
import { percentile } from '../harness/statistics.ts';
import { PAGEDROP, PEERS, POSTGRES_PEERS } from '../systems/system.ts';
import { ALL_QUEUES, type Run, type Scenario, subscribe } from './scenario.ts';

const LABELS = ['idle p50, ms', 'idle p99, ms', '1,000/s p50, ms', '1,000/s p99, ms'] as const;

/** A warmed-up account of its own, whose events are timed from publishing to arrival. */
export async function timedAccount(
  { system, receiver, client, seconds }: Run,
  perSecond: number,
): Promise<Pace> {
  const sink = receiver.sink({ timed: true });
  const { token } = await subscribe(system, sink);
  const pace = { client, sink, token, perSecond };
  await latenciesDuring({ ...pace, perSecond: 1000 }, sleep((seconds * 1000) / 3));
  return pace;
}

export const latency: Scenario = {
  name: 'latency',
  title: 'From publishing to arrival, one event a request: idle (50 events/s) and at 1,000 events/s',
  systems: ALL_QUEUES,
  async onAny(run) {
    const pace = await timedAccount(run, 1000);
    const busy = await latenciesDuring(pace, sleep(run.seconds * 1000));
    const idle = await latenciesDuring({ ...pace, perSecond: 50 }, sleep(run.seconds * 1000));
    const values = [idle, busy].flatMap((sample) => [percentile(sample, 50), percentile(sample, 99)]);
    return Object.fromEntries(LABELS.map((label, index) => [label, values[index]!]));
  },
  targets: (measured) =>
    PAGEDROP.flatMap((system) => {
      const peers = system === 'pagedrop' ? PEERS : POSTGRES_PEERS;
      return LABELS.map((label) => ({
        name: `${system} ÷ best of ${peers.join(', ')}: ${label.replace(', ms', '')}`,
        value: measured(system, label) / Math.min(...peers.map((peer) => measured(peer, label))),
        atMost: 1,
      }));
    }),
};
