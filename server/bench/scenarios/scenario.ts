import type { LoadClient } from '../harness/load-client.ts';
import type { Receiver } from '../harness/receiver.ts';
import { EVENT } from '../harness/requests.ts';
import type { Sink } from '../harness/sink.ts';
import type { PageDrop } from '../systems/pagedrop.ts';
import {
  PAGEDROP,
  PEERS,
  POSTGRES_PEERS,
  type System,
  type SystemName,
  type WebhookSettings,
} from '../systems/system.ts';

export interface Run<S extends System = System> {
  system: S;
  receiver: Receiver;
  client: LoadClient;
  directory: string;
  /** How long one measurement publishes. */
  seconds: number;
  /** Multiplies the large counts and the soak's length. */
  scale: number;
}

/** By label. A label names its unit. */
export type Figures = Record<string, number>;

/** The median of a figure over the rounds, or NaN where it wasn't measured. */
export type Measured = (system: SystemName, label: string) => number;

export type Target = { name: string; value: number } & ({ atLeast: number } | { atMost: number });

interface Description {
  name: string;
  title: string;
  /** Those measured unless others are asked for. */
  systems: readonly SystemName[];
  /** A run takes long, so there is one round unless more are asked for. */
  slow?: boolean;
  /** Runs only when named. */
  optional?: boolean;
  targets(measured: Measured): Target[];
}

export type Scenario = Description &
  ({ onAny(run: Run): Promise<Figures> } | { onPageDrop(run: Run<PageDrop>): Promise<Figures> });

export const ALL_QUEUES = [...PAGEDROP, ...PEERS];

/** A new account, with a webhook into the sink for each of these settings. */
export async function subscribe<S extends System>(
  system: S,
  sink: Sink,
  settings: Partial<WebhookSettings>[] = [{}],
): Promise<Awaited<ReturnType<S['addAccount']>>> {
  const account = await system.addAccount(
    settings.map((each) => ({ url: sink.newUrl(), events: [EVENT], ...each })),
  );
  await sink.trust(account.webhooks);
  return account as Awaited<ReturnType<S['addAccount']>>;
}

export function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

export function againstFastestPeers(measured: Measured, label: string): Target[] {
  const fastest = (peers: readonly SystemName[]) => Math.max(...peers.map((peer) => measured(peer, label)));
  return [
    { name: 'SQLite ÷ fastest peer', value: measured('pagedrop', label) / fastest(PEERS), atLeast: 2 },
    {
      name: 'PostgreSQL ÷ fastest PostgreSQL peer',
      value: measured('pagedrop-postgres', label) / fastest(POSTGRES_PEERS),
      atLeast: 1.5,
    },
  ];
}

/** The same targets for PageDrop on each database. */
export function onEachDatabase(
  targets: (figure: (label: string) => number) => Target[],
): Description['targets'] {
  return (measured) =>
    PAGEDROP.flatMap((system) =>
      targets((label) => measured(system, label)).map((target) => ({
        ...target,
        name: `${system}: ${target.name}`,
      })),
    );
}
