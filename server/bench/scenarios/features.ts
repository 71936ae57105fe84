// Times each feature through REST and tRPC, at a usual size and at ten times that, on events that differ in shape.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { schemes, signedRequest } from '@pagedrop/shared/receiver';
import { routes } from '../../src/api/routes.ts';
import { startSvix, SVIX_TOKEN } from '../../src/cli/import/testing/svix-server.ts';
import { latenciesDuring } from '../harness/load.ts';
import { percentile } from '../harness/statistics.ts';
import { millisecondsOf } from '../harness/time.ts';
import { Api } from '../systems/api.ts';
import type { PageDrop } from '../systems/pagedrop.ts';
import { PAGEDROP } from '../systems/system.ts';
import { medianOf } from './history.ts';
import { timedAccount } from './latency.ts';
import { type Figures, onEachDatabase, type Run, type Scenario, times } from './scenario.ts';

const USUAL = { events: 20_000, applications: 200, items: 50, pulled: 100, sourceItems: 2000 };
const TYPES = ['ticket.opened', 'ticket.answered', 'invoice.sent', 'user.renamed'];
const WORST = 'slowest delivery meanwhile, ms';
const STALL_MS = 250;
const SINCE = '2020-01-01T00:00:00Z';
const TEMPLATE = '{"lines": [{% for line in data.lines %}{{ line.text | upcase }},{% endfor %} null]}';

type Via = 'REST' | 'tRPC';
const VIAS: Via[] = ['REST', 'tRPC'];

/** Calls a route, such as `GET /events`, with the fields of its path among the others. */
async function call<Answer>(api: Api, via: Via, name: string, input: Record<string, unknown> = {}) {
  const route = routes.find(({ method, path }) => `${method} ${path}` === name)!;
  const isQuery = route.method === 'GET';
  if (via === 'tRPC') {
    const path = `/api/trpc/${route.name}`;
    const response = await (isQuery
      ? api.request('GET', `${path}?input=${encodeURIComponent(JSON.stringify(input))}`)
      : api.request('POST', path, input));
    return ((await response.json()) as { result: { data: Answer } }).result.data;
  }
  const path = `/api${route.path.replaceAll(/\{(\w+)\}/g, (_match, field: string) => String(input[field]))}`;
  const rest = Object.entries(input).filter(([field]) => !route.path.includes(`{${field}}`));
  const response = await (isQuery
    ? api.request('GET', `${path}?${new URLSearchParams(rest as [string, string][]).toString()}`)
    : api.request(route.method, path, Object.fromEntries(rest)));
  return (await response.json()) as Answer;
}

/** Prose in two scripts, escapes, fractions and nesting. */
const ticket = (n: number, lines = n % 7) => ({
  number: n,
  subject: n % 3 ? `Réclamation nº ${n}: "late" parcel` : `工单 ${n}：包裹延误 📦`,
  score: n / 7,
  author: { id: randomUUID(), tags: ['eu', null, true], address: { city: 'Zürich' } },
  lines: times(lines, (line) => ({ text: `Line ${line}\nof ticket ${n}, see https://example.com/a?b=${n}` })),
});

interface Timing {
  run: Run<PageDrop>;
  size: typeof USUAL;
  /** Times work once. */
  once(name: string, work: () => Promise<unknown>): Promise<void>;
  /** Times a call through each interface, and keeps the median of five. */
  each(name: string, work: (via: Via) => Promise<unknown>): Promise<void>;
}

async function timeImport(timing: Timing, session: Api): Promise<void> {
  const { system, receiver } = timing.run;
  const { secret } = await session.post<{ secret: string }>('/api/keys', { name: 'import' });
  using svix = await startSvix();
  const sink = receiver.sink();
  for (let n = 0; n < timing.size.applications; n++) {
    const application: unknown = svix.addApp({ uid: `customer-${n}`, name: `Customer ${n}` });
    times(2, () => svix.addEndpoint(application, sink.newUrl(), { disabled: true }) as unknown);
  }
  const command = ['import', 'svix', '--from', svix.url, '--to', `http://127.0.0.1:${system.port}`];
  for (const name of ['import, CLI', 'import again, CLI'])
    await timing.once(name, () =>
      system.command(command, { SVIX_AUTH_TOKEN: SVIX_TOKEN, PAGEDROP_TOKEN: secret }),
    );
  await timing.each('list tenants', (via) => call(session, via, 'GET /tenants'));
  await timing.each('search tenants', (via) => call(session, via, 'GET /tenants', { q: 'mer 19' }));
}

async function timeLog(timing: Timing, session: Api): Promise<void> {
  const { run, size } = timing;
  const tenant = 'busy';
  await session.request('PUT', `/api/tenants/${tenant}`);
  for (let first = 0; first < size.events; first += 500) {
    const events = times(500, (n) => ({
      event: TYPES[n % TYPES.length],
      tenant,
      key: `ticket-${(first + n) % 997}`,
      data: ticket(first + n),
    }));
    await session.post('/api/events/batch', { events });
  }
  const sink = run.receiver.sink();
  const url = sink.newUrl();
  type Created = { webhook: { id: string }; secret: string };
  const {
    webhook: { id },
    secret,
  } = await session.post<Created>('/api/webhooks', { tenant, url, events: ['ticket.*'] });
  await sink.trust([{ url, secret }]);
  await timing.each('count a backfill', (via) =>
    call(session, via, 'POST /webhooks/{id}/backfill', { id, since: SINCE, dryRun: true }),
  );
  await timing.once('backfill and deliver half of the log', async () => {
    sink.expected += size.events / 2;
    await call(session, 'REST', 'POST /webhooks/{id}/backfill', { id, since: SINCE });
    await sink.drain();
  });

  const searchAll = async (via: Via, route: string, q: string) => {
    for (let cursor: string | null | undefined; cursor !== null;)
      ({ nextCursor: cursor } = await call<{ nextCursor: string | null }>(session, via, route, {
        q,
        ...(cursor && { cursor }),
      }));
  };
  await timing.each('search all events for text', (via) =>
    searchAll(via, 'GET /events', 'RÉCLAMATION Nº 1234:'),
  );
  await timing.each('search all deliveries for text', (via) =>
    searchAll(via, 'GET /deliveries', '工单 1233：'),
  );
  await timing.each('events of a key', (via) => call(session, via, 'GET /events', { key: 'ticket-7' }));
  await timing.once('export deliveries, REST', () => session.download('/api/deliveries.csv'));

  const link = await session.post<{ token: string }>(`/api/tenants/${tenant}/portal`, {});
  const portal = Api.withToken(run.system.port, link.token);
  for (const page of ['overview', 'events', 'deliveries', 'stats'])
    await timing.each(`portal's ${page}`, (via) => call(portal, via, `GET /${page}`));
}

async function timeDestinations(timing: Timing, session: Api): Promise<void> {
  const { run, size } = timing;
  const event = TYPES[0]!;
  for (const settings of [{ format: 'custom', template: TEMPLATE }, { format: 'slack' }]) {
    const input = { ...settings, event, data: ticket(1, size.items) };
    await timing.each(`preview ${settings.format}`, (via) =>
      call(session, via, 'POST /webhooks/preview', input),
    );
  }

  const { token, webhooks } = await run.system.addAccount([{ pull: true, url: '', events: [event] }]);
  const { id, secret } = webhooks[0]!;
  const consumer = Api.withToken(run.system.port, secret);
  const events = times(size.pulled, (n) => ({ event, data: ticket(n, 50) }));
  await timing.each('publish a batch of 4 KB events', (via) =>
    call(Api.withToken(run.system.port, token), via, 'POST /events/batch', { events }),
  );
  await timing.each('pull and acknowledge it', async (via) => {
    const { messages } = await call<{ messages: { lease: string }[] }>(
      consumer,
      via,
      'POST /webhooks/{id}/pull',
      { id, limit: size.pulled },
    );
    await call(consumer, via, 'POST /webhooks/{id}/ack', {
      id,
      results: messages.map(({ lease }) => ({ lease, ok: true })),
    });
  });
}

async function timeSource(timing: Timing, session: Api): Promise<void> {
  const secret = randomUUID();
  const { source } = await session.post<{ source: { url: string } }>('/api/sources', {
    name: 'code',
    scheme: 'github',
    secrets: [secret],
  });
  const body = JSON.stringify(ticket(1, timing.size.sourceItems), null, 2);
  const request = signedRequest({ scheme: schemes.github, secret, type: 'push', body });
  await timing.once('a large request to a source', async () => {
    const { status } = await fetch(source.url, request);
    if (status !== 202) throw new Error(`a source answered ${status}`);
  });
}

export const features: Scenario = {
  name: 'features',
  title:
    'The import, the log, the portal, templates, pulls and sources, while another webhook gets 100 events/s',
  systems: PAGEDROP,
  slow: true,
  async onPageDrop(run) {
    const pace = await timedAccount(run, 100);
    const figures: Figures = { [WORST]: 0 };
    for (const factor of [1, 10]) {
      const beside = async (name: string, duration: Promise<number>) => {
        const slowest = percentile(await latenciesDuring(pace, Promise.all([duration, sleep(20)])), 100);
        figures[`${name}, ${factor}x, ms`] = await duration;
        figures[WORST] = Math.max(figures[WORST]!, slowest);
        if (slowest > STALL_MS / 2) figures[`${name}, ${factor}x: ${WORST}`] = slowest;
      };
      const timing: Timing = {
        run,
        size: Object.fromEntries(
          Object.entries(USUAL).map(([name, usual]) => [name, usual * factor]),
        ) as typeof USUAL,
        once: (name, work) => beside(name, millisecondsOf(work)),
        async each(name, work) {
          for (const via of VIAS)
            await beside(
              `${name}, ${via}`,
              medianOf(5, () => millisecondsOf(() => work(via))),
            );
        },
      };
      const { session } = await run.system.addAccount([]);
      for (const name of TYPES) await session.post('/api/event-types', { name });
      for (const time of [timeImport, timeLog, timeDestinations, timeSource]) await time(timing, session);
    }
    return figures;
  },
  targets: onEachDatabase((figure) => [{ name: WORST, value: figure(WORST), atMost: STALL_MS }]),
};
