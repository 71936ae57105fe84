import { callTRPCProcedure } from '@trpc/server';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Services } from '../rpc/context.ts';
import { ApiError } from '../rpc/errors.ts';
import { givenFields } from '../rpc/fields.ts';
import { authorize } from '../rpc/procedures.ts';
import { USUAL_BODY } from './body-limits.ts';
import { appRouter } from './router.ts';
import { routes, type ProcedureRoute } from './routes.ts';

function inputOf(route: ProcedureRoute, request: FastifyRequest): object {
  const inQuery = route.method === 'GET' || route.method === 'DELETE';
  const fields = inQuery ? givenFields(request.query as object) : (request.body ?? {});
  if (typeof fields !== 'object' || Array.isArray(fields)) {
    throw new ApiError('BAD_REQUEST', 'The body must be a JSON object.');
  }
  return { ...fields, ...(request.params as object) };
}

/** Gives every procedure its REST route. */
export function mountRest(api: FastifyInstance, services: Services): void {
  for (const route of routes) {
    const { maxBytes, tooLarge } = route.body ?? USUAL_BODY;
    api.route({
      method: route.method,
      url: route.path.replaceAll(/\{(\w+)\}/g, ':$1'),
      bodyLimit: maxBytes,
      config: { tooLarge },
      // The procedure checks too; this spares reading the body of a caller who will be refused.
      onRequest(request, _reply, done) {
        if (route.access !== 'public') authorize(route.access, request.caller);
        done();
      },
      handler: (request, reply) =>
        callTRPCProcedure({
          router: appRouter,
          path: route.name,
          type: route.type,
          ctx: { services, caller: request.caller, request, reply },
          getRawInput: async () => inputOf(route, request),
          signal: undefined,
          batchIndex: 0,
        }),
    });
  }
}
