// The routes that the import reads, answered as the open-source Svix server 1.100 answers them.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export const SVIX_TOKEN = 'svix.organization.token';

const SENSITIVE =
  /^(?:x-auth-token|x-api-key|www-authenticate|authorization|proxy-authenticate|proxy-authorization)$/i;
const NOT_FOUND = [404, { code: 'not_found', detail: 'Entity not found' }] as const;

function page(items: any[], field: string, query: URLSearchParams, usualOrder = 'ascending') {
  const limit = Number(query.get('limit') ?? 50);
  if (limit > 250)
    return [422, { detail: [{ loc: ['query', 'limit'], msg: 'Given limit must not exceed 250' }] }];
  const sign = (query.get('order') ?? usualOrder) === 'ascending' ? 1 : -1;
  const compare = (a: string, b: string) => sign * (Number(a > b) - Number(a < b));
  const after = query.get('iterator');
  const rest = items
    .filter((item) => after === null || compare(item[field], after) > 0)
    .toSorted((a, b) => compare(a[field], b[field]));
  const data = rest.slice(0, limit);
  const prevIterator = data[0] && `-${data[0][field]}`;
  return [200, { data, iterator: data.at(-1)?.[field] ?? null, prevIterator, done: rest.length <= limit }];
}

export async function startSvix() {
  const types: any[] = [];
  const apps: any[] = [];
  let ids = 0;
  const newId = (prefix: string) => `${prefix}_${String(++ids).padStart(27, '0')}`;
  const times = { createdAt: '2020-01-01T00:00:00.123456Z', updatedAt: '2020-01-01T00:00:00.123456Z' };

  function answer({ pathname, searchParams: query }: URL): readonly any[] {
    if (pathname === '/api/v1/event-type') {
      const shown = types
        .filter(({ archived }) => !archived || query.get('include_archived') === 'true')
        .map((type) => (query.get('with_content') === 'true' ? type : { ...type, schemas: null }));
      return page(shown, 'name', query);
    }
    if (pathname === '/api/v1/app')
      return page(
        apps.map((app) => ({ ...app, endpoints: undefined })),
        'id',
        query,
      );

    const [, appId, id, part] =
      /^\/api\/v1\/app\/([^/]+)\/endpoint(?:\/([^/]+)\/(\w+))?$/.exec(pathname) ?? [];
    if (!appId || (part === 'transformation' && !svix.isHosted)) return [404];
    const endpoints = apps.find((app) => [app.id, app.uid].includes(appId))?.endpoints;
    if (!endpoints) return NOT_FOUND;
    if (!id) {
      const shown = endpoints.map((endpoint: any) => ({
        ...endpoint,
        secret: undefined,
        headers: undefined,
        transformation: undefined,
        filterTypes: endpoint.eventTypes,
        rateLimit: endpoint.throttleRate,
      }));
      return page(shown, 'id', query, 'descending');
    }
    const endpoint = endpoints.find((each: any) => [each.id, each.uid].includes(id));
    if (!endpoint) return NOT_FOUND;
    if (part === 'secret') return [200, { key: endpoint.secret }];
    if (part === 'transformation') return [200, endpoint.transformation ?? { enabled: false }];
    const all = Object.entries(endpoint.headers);
    const headers = Object.fromEntries(all.filter(([name]) => !SENSITIVE.test(name)));
    return [200, { headers, sensitive: all.map(([name]) => name).filter((name) => SENSITIVE.test(name)) }];
  }

  const server = createServer((request, response) => {
    const [status, body] =
      request.headers.authorization === `Bearer ${SVIX_TOKEN}`
        ? (svix.intercept(request.url!) ?? answer(new URL(request.url!, 'http://svix')))
        : [401, { code: 'authentication_failed', detail: 'Invalid token' }];
    response.writeHead(status, body && { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const svix = {
    [Symbol.dispose]: () => server.close().closeAllConnections(),
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** The hosted service also has transformations. */
    isHosted: false,
    /** May give a status and a body in place of the usual answer. */
    intercept: (_url: string): readonly any[] | undefined => undefined,
    addType: (name: string, fields?: object) =>
      types.push({
        name,
        description: '',
        archived: false,
        deprecated: false,
        schemas: null,
        featureFlag: null,
        ...times,
        ...fields,
      }),
    addApp(fields?: object) {
      apps.push({
        id: newId('app'),
        name: 'A customer',
        throttleRate: null,
        metadata: {},
        endpoints: [],
        ...times,
        ...fields,
      });
      return apps.at(-1);
    },
    addEndpoint(app: any, url: string, fields?: object) {
      const secret = `whsec_${randomBytes(24).toString('base64')}`;
      const unset = {
        uid: null,
        eventTypes: null,
        channels: null,
        throttleRate: null,
        metadata: {},
        headers: {},
      };
      app.endpoints.push({
        id: newId('ep'),
        url,
        description: '',
        version: 1,
        disabled: false,
        secret,
        ...unset,
        ...times,
        ...fields,
      });
      return app.endpoints.at(-1);
    },
  };
  return svix;
}
