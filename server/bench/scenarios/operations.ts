import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { flood, latenciesDuring } from '../harness/load.ts';
import { BATCH_SIZE, postBatch } from '../harness/requests.ts';
import { percentile } from '../harness/statistics.ts';
import { millisecondsOf } from '../harness/time.ts';
import { Api } from '../systems/api.ts';
import type { PageDrop } from '../systems/pagedrop.ts';
import { hoarder } from './history.ts';
import { timedAccount } from './latency.ts';
import { type Figures, onEachDatabase, type Run, type Scenario, subscribe } from './scenario.ts';

const FILES = { '10 KiB': 10 * 1024, '10 MiB': 10 * 1024 * 1024 };
const DELIVERIES = [1000, 100_000];
const WORST = 'slowest delivery meanwhile, ms';
/** A delivery this late counts as stalled. */
const STALL_MS = 250;

type Time = (name: string, work: () => Promise<unknown>) => Promise<void>;

function markdown(bytes: number): string {
  const section =
    '## Results\n\nSales *rose* in the [third quarter](#results), as the table shows.\n\n' +
    "| Region | Total |\n| --- | --: |\n| North | 1,204 |\n\n```js\nconst total = sum(rows, 'north');\n```\n\n";
  return section.repeat(Math.floor(bytes / section.length));
}

async function timeUploads({ system }: Run<PageDrop>, time: Time): Promise<void> {
  const { session } = await system.addAccount([]);
  for (const [size, bytes] of Object.entries(FILES)) {
    const file = { fileName: 'report.md', content: markdown(bytes) };
    const form = new FormData();
    form.set('file', new File([file.content], file.fileName));
    let page = '';
    await time(`upload ${size}, multipart`, async () => (page = await session.share(form)));
    await time(`first view of ${size}`, () => new Api(system.port).download(page));
    await time(`second view of ${size}`, () => new Api(system.port).download(page));
    await time(`upload ${size}, JSON`, () => session.share(file));
    await time(`upload ${size}, tRPC`, () => session.post('/api/trpc/shares.create', file));
  }
}

async function timeRecovery({ system, receiver, client }: Run<PageDrop>, time: Time, count: number) {
  const sink = receiver.sink();
  const { token, session, webhooks } = await subscribe(system, sink);
  const webhook = `/api/webhooks/${webhooks[0]!.id}`;
  // While the webhook is inactive, its deliveries are recorded as skipped.
  await session.request('PATCH', webhook, { active: false });
  const load = {
    client,
    sink,
    requests: [postBatch(token)],
    deliveriesEach: BATCH_SIZE,
    maxBacklog: Infinity,
  };
  await flood(load, () => sink.expected < count);
  await session.request('PATCH', webhook, { active: true });
  await time(`recover and deliver ${count.toLocaleString('en')}`, async () => {
    await session.post(`${webhook}/recover`, {});
    await sink.drain();
  });
}

async function timeStoredHistory(run: Run<PageDrop>, time: Time): Promise<void> {
  const { system, directory, scale } = run;
  const { session, fillTo } = await hoarder(run);
  for (const [index, count] of DELIVERIES.map((full) => Math.ceil(full * scale)).entries()) {
    const size = count.toLocaleString('en');
    const backup = join(directory, `backup-${index}`);
    const emptyStore = await system.emptyStore();
    await fillTo(count);
    await time(`export ${size}`, () => session.download('/api/deliveries.csv'));
    await time(`backup with ${size}`, () => system.command(['backup', backup]));
    await time(`restore with ${size}`, () => system.command(['restore', backup], emptyStore));
    await timeRecovery(run, time, count);
  }
}

export const operations: Scenario = {
  name: 'operations',
  title: 'Everything else, each timed once while another webhook gets 100 events/s',
  systems: ['pagedrop'],
  slow: true,
  async onPageDrop(run) {
    const pace = await timedAccount(run, 100);
    const figures: Figures = { [`all: ${WORST}`]: 0 };
    const time: Time = async (name, work) => {
      const duration = millisecondsOf(work);
      const latencies = await latenciesDuring(pace, Promise.all([duration, sleep(100)]));
      figures[`${name}, ms`] = await duration;
      figures[`${name}: ${WORST}`] = percentile(latencies, 100);
      figures[`all: ${WORST}`] = Math.max(figures[`all: ${WORST}`]!, ...latencies);
    };

    await time('doing nothing', () => sleep(1000));
    await time('login', () => run.system.login());
    await timeUploads(run, time);
    await timeStoredHistory(run, time);
    figures['start-up, ms'] = await run.system.restart();
    return figures;
  },
  targets: onEachDatabase((figure) => [{ name: WORST, value: figure(`all: ${WORST}`), atMost: STALL_MS }]),
};
