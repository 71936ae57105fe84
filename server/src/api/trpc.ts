import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import type { TRPCRequestInfo } from '@trpc/server/http';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Services } from '../rpc/context.ts';
import { ApiError } from '../rpc/errors.ts';
import { USUAL_BODY } from './body-limits.ts';
import { reportError } from './error-answers.ts';
import { appRouter } from './router.ts';
import { routes } from './routes.ts';

const MAX_CALLS = 50;

const bodyLimits = new Map(routes.map((route) => [route.name, route.body ?? USUAL_BODY]));
const largest = (limits: (typeof USUAL_BODY)[]) => limits.reduce((a, b) => (b.maxBytes > a.maxBytes ? b : a));

/** Gives calls their input as REST does: from the parse that keeps numbers exact, and as `{}` when there is none. */
function supplyInputs({ calls, isBatchCall }: TRPCRequestInfo, { method, body }: FastifyRequest): void {
  for (const call of calls) {
    const fromQuery = call.getRawInput;
    const fromBody = isBatchCall
      ? (body as Record<number, unknown> | null | undefined)?.[call.batchIndex]
      : body;
    call.getRawInput = async () => (method === 'POST' ? fromBody : await fromQuery()) ?? {};
  }
}

/** Serves tRPC's own protocol. */
export function mountTrpc(api: FastifyInstance, services: Services): void {
  const { maxBytes, tooLarge } = largest([...bodyLimits.values()]);
  api.route<{ Params: { '*': string } }>({
    method: ['GET', 'POST'],
    url: '/trpc/*',
    bodyLimit: maxBytes,
    config: { tooLarge },
    // Holds a call to the limit of its REST route, and a stranger to the usual one.
    onRequest(request, _reply, done) {
      const names = request.caller ? request.params['*'].split(',') : [''];
      const limit = largest(names.map((name) => bodyLimits.get(name) ?? USUAL_BODY));
      if (Number(request.headers['content-length']) > limit.maxBytes) {
        throw new ApiError('PAYLOAD_TOO_LARGE', limit.tooLarge);
      }
      if (!request.caller && request.headers['transfer-encoding']) {
        throw new ApiError('BAD_REQUEST', 'Sign in, or send a Content-Length.');
      }
      done();
    },
    async handler(request, reply) {
      const call = new Request(`http://pagedrop${request.url}`, {
        method: request.method,
        headers: { 'content-type': 'application/json' },
      });
      const answer = await fetchRequestHandler({
        endpoint: '/api/trpc',
        req: call,
        router: appRouter,
        maxBatchSize: MAX_CALLS,
        createContext({ info }) {
          supplyInputs(info, request);
          return { services, caller: request.caller, request, reply };
        },
        onError: ({ error }) => void reportError(error, request, reply),
      });
      return reply
        .status(answer.status)
        .type('application/json')
        .send(await answer.text());
    },
  });
}
