import { parse as parseForm } from 'node:querystring';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { reportPath, STYLESHEET_PATH } from '../features/share-pages/layout.ts';
import { messagePage, reportForm, reportSentPage, UNAVAILABLE } from '../features/share-pages/notices.ts';
import { pageCache, sendPage } from '../features/share-pages/page-cache.ts';
import { PAGE_HEADERS } from '../features/share-pages/policies.ts';
import { STYLESHEET } from '../features/share-pages/stylesheet.ts';
import { ifAvailable, isToken, readShare, type Unavailable } from '../features/shares/by-token.ts';
import { fileReport } from '../features/shares/reports.ts';
import { visitCounter } from '../features/shares/visits.ts';
import type { Services } from '../rpc/context.ts';
import { statusOf } from '../rpc/errors.ts';
import { answerError, reportError } from './error-answers.ts';
import { acceptJson, parseJson } from './json-body.ts';

type ByToken = { Params: { token: string }; Querystring: { sent?: string } };

const REPORT_BODY = { bodyLimit: 32 * 1024, config: { tooLarge: 'A report may be at most 32 KiB.' } };

/** Only a program that posts a report is answered in JSON. */
const wantsPage = ({ method, headers }: FastifyRequest) =>
  method !== 'POST' || headers.accept?.includes('text/html');

const show = (reply: FastifyReply, html: string) => reply.headers(PAGE_HEADERS).send(html);

function refuse(request: FastifyRequest, reply: FastifyReply, why: Unavailable): FastifyReply {
  const { status, code, title, advice } = UNAVAILABLE[why];
  reply.status(status);
  if (wantsPage(request)) return show(reply, messagePage(title, advice));
  return reply.send({ error: { code, message: `${title}. ${advice}` } });
}

async function availableShare({ db, clock }: Services, token: string) {
  return ifAvailable(isToken(token) ? await readShare(db, token) : undefined, clock.now());
}

function mountVisits(app: FastifyInstance, services: Services): void {
  const pages = pageCache(services);
  const countVisit = visitCounter(services);
  app.route<ByToken>({
    method: ['GET', 'HEAD'],
    url: '/s/:token',
    async handler(request, reply) {
      const { token } = request.params;
      // The page comes first, so that a visit is counted only when there is something to show.
      const page = isToken(token) && (await pages.fetch(token));
      if (!page) return refuse(request, reply, 'missing');
      const outcome = await (request.method === 'HEAD'
        ? availableShare(services, token)
        : countVisit(token, request.ip, request.headers.referer));
      if (outcome === 'missing' || outcome === 'expired') return refuse(request, reply, outcome);
      return sendPage(request, reply, page);
    },
  });
}

function mountReports(app: FastifyInstance, services: Services): void {
  acceptJson(app);
  // `curl -d` labels JSON as a form too.
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'buffer' },
    async (_request: FastifyRequest, bytes: Buffer) =>
      /^\s*\{/.test(bytes.toString()) ? parseJson(bytes) : parseForm(bytes.toString()),
  );

  app.get<ByToken>('/s/:token/report', async (request, reply) => {
    const share = await availableShare(services, request.params.token);
    if (typeof share === 'string') return refuse(request, reply, share);
    return show(reply, request.query.sent === undefined ? reportForm(share) : reportSentPage(share));
  });

  app.post<ByToken>('/s/:token/report', REPORT_BODY, async (request, reply) => {
    const share = await availableShare(services, request.params.token);
    if (typeof share === 'string') return refuse(request, reply, share);
    try {
      const report = await fileReport(services, share.token, request.ip, request.body);
      if (typeof report === 'string') return await refuse(request, reply, report);
      return wantsPage(request) ? await reply.redirect(`${reportPath(share.token)}?sent`, 303) : { report };
    } catch (thrown) {
      if (!wantsPage(request)) throw thrown;
      const error = reportError(thrown, request, reply);
      return show(reply.status(statusOf(error)), reportForm(share, error.message, request.body));
    }
  });
}

/** The public side of shares. It reads no cookie, so it needs no guard against other sites. */
export async function shareRoutes(app: FastifyInstance, services: Services): Promise<void> {
  app.setErrorHandler((thrown: FastifyError, request, reply) => {
    if (!wantsPage(request)) return answerError(thrown, request, reply);
    const error = reportError(thrown, request, reply);
    show(reply.status(statusOf(error)), messagePage('That didn’t work', error.message));
  });
  app.get(STYLESHEET_PATH, (_request, reply) =>
    reply.type('text/css; charset=utf-8').header('cache-control', 'public, max-age=3600').send(STYLESHEET),
  );
  app.get('/s/*', (request, reply) => refuse(request, reply, 'missing'));
  mountVisits(app, services);
  mountReports(app, services);
}
