import cookie from '@fastify/cookie';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { authenticate } from '../features/accounts/authenticate.ts';
import { ssoRoutes } from '../features/accounts/sso.ts';
import { mountExport } from '../features/deliveries/export.ts';
import { waitingPulls } from '../features/pull/waiting.ts';
import { SECOND } from '../platform/clock.ts';
import { randomSuffix } from '../platform/ids.ts';
import type { Services } from '../rpc/context.ts';
import { ApiError } from '../rpc/errors.ts';
import { consolePages } from './console.ts';
import { isCrossSite } from './cross-site.ts';
import { answerError } from './error-answers.ts';
import { acceptJson } from './json-body.ts';
import { shedLoad } from './load-shedding.ts';
import { mountRest, refuseUnknownRoute } from './rest.ts';
import { shareRoutes } from './share-routes.ts';
import { sourceRoutes } from './source-routes.ts';
import { mountTrpc } from './trpc.ts';
import { finishReadingBeforeRefusing } from './unread-body.ts';
import { acceptUploads } from './upload-body.ts';

async function apiRoutes(api: FastifyInstance, services: Services): Promise<void> {
  await api.register(cookie);
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
    if (isCrossSite(request, services.publicUrl)) {
      throw new ApiError('FORBIDDEN', 'Requests from other sites are refused. Use the console or a program.');
    }
    request.caller = await authenticate(services, request);
    // The console names the user whom it shows, since another tab may have signed in as someone else.
    const shownUser = request.headers['x-pagedrop-user'];
    if (shownUser && request.caller?.kind === 'session' && request.caller.userId !== shownUser) {
      throw new ApiError('PRECONDITION_FAILED', 'Someone else has signed in. Reload the page.');
    }
  });
  acceptJson(api);
  acceptUploads(api);
  mountRest(api, services);
  mountTrpc(api, services);
  mountExport(api, services);
  let description: Promise<object> | undefined;
  api.get(
    '/openapi.json',
    () =>
      (description ??= import('./openapi.ts').then(({ describeApi }) => describeApi(services.publicUrl()))),
  );
  api.setNotFoundHandler(refuseUnknownRoute);
}

function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', (request, reply, done) => {
    // Publishing and visits come by the thousand, so what went well is logged only when debugging.
    const level = reply.statusCode < 400 ? 'debug' : 'info';
    if (level === 'info' || request.log.level === 'debug') {
      // The route's pattern, never the URL: a share's address is a secret.
      const { method, routeOptions } = request;
      const ms = Math.round(reply.elapsedTime);
      request.log[level]({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'request');
    }
    done();
  });
}

const SHUTDOWN_GRACE_MS = 10 * SECOND;

/** Node closes only the connections that are idle when shutdown begins, and would wait for the others to time out. */
function closePromptly(app: FastifyInstance): void {
  app.addHook('preClose', async () => {
    const idle = setInterval(() => app.server.closeIdleConnections(), 20);
    const all = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    app.server.once('close', () => {
      clearInterval(idle);
      clearTimeout(all);
    });
    for (const timer of [idle, all]) timer.unref();
  });
}

/** A worker's server answers only the operator's routes. */
export async function createServer(services: Services, servesUsers: boolean): Promise<FastifyInstance> {
  const { trustedProxies } = services.config;
  const node = randomSuffix().slice(0, 8);
  let requests = 0;
  const loggerInstance: FastifyBaseLogger = services.log;
  const app = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => `${node}-${(++requests).toString(36)}`,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    requestTimeout: 120 * SECOND,
    // A proxy's request that crosses the close of an idle connection is a 502. Caddy keeps one for two minutes.
    keepAliveTimeout: 130 * SECOND,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 300 },
    frameworkErrors: answerError,
  });
  app.decorateRequest('caller', null);
  app.decorateRequest('rawBody', null);
  app.setErrorHandler(answerError);
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  logRequests(app);
  closePromptly(app);
  finishReadingBeforeRefusing(app);
  app.addHook('preClose', async () => waitingPulls(services).stop());

  if (servesUsers) {
    await app.register((senders) => sourceRoutes(senders, services));
    await app.register(async (users) => {
      shedLoad(users);
      await users.register((api) => apiRoutes(api, services), { prefix: '/api' });
      await users.register((pages) => shareRoutes(pages, services));
      await users.register((pages) => ssoRoutes(pages, services));
      await users.register((pages) => consolePages(pages, services));
    });
  }
  return app;
}
