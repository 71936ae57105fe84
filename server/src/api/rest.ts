import { randomUUID } from 'node:crypto';
import { callTRPCProcedure } from '@trpc/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { VerbatimJson } from '../platform/request-json.ts';
import type { Services } from '../rpc/context.ts';
import { ApiError, invalidField } from '../rpc/errors.ts';
import { givenFields } from '../rpc/fields.ts';
import { authorize } from '../rpc/rights.ts';
import { USUAL_BODY } from './body-limits.ts';
import { appRouter } from './router.ts';
import { routes, type ProcedureRoute } from './routes.ts';

/** What a PATCH's or PUT's answer shows of its resource but can't change, so that a GET's answer can be sent back. */
function readOnlyFields({ method, input, output }: ProcedureRoute): string[] {
  if (method !== 'PATCH' && method !== 'PUT') return [];
  const [resource] = Object.values((output as z.ZodObject).shape) as [z.ZodObject];
  return Object.keys(resource.shape).filter((field) => !(field in (input as z.ZodObject).shape));
}

function inputOf(route: ProcedureRoute, request: FastifyRequest): object {
  const query = givenFields(request.query as object);
  if (route.method === 'GET' || route.method === 'DELETE') return { ...query, ...(request.params as object) };

  // Ignoring one would turn "discard?dryRun=true" into the real thing.
  const [stray] = Object.keys(query);
  if (stray !== undefined) throw invalidField(stray, 'belongs in the JSON body, not in the URL');
  const fields = request.body ?? {};
  if (typeof fields !== 'object' || Array.isArray(fields)) {
    throw new ApiError('BAD_REQUEST', 'The body must be a JSON object.');
  }
  const input: Record<string, unknown> = { ...fields, ...(request.params as object) };
  for (const field of readOnlyFields(route)) delete input[field];
  return input;
}

function withVerbatim(answer: unknown): string {
  const mark = randomUUID();
  const texts: string[] = [];
  const json = JSON.stringify(answer, function (this: Record<string, unknown>, key, value: unknown) {
    const given = this[key];
    return given instanceof VerbatimJson ? texts.push(given.text) && mark : value;
  });
  return json.replaceAll(`"${mark}"`, () => texts.shift()!);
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
      ...(route.verbatim && { schema: { response: { 200: {} } }, serializerCompiler: () => withVerbatim }),
      // The procedure checks too; this spares reading the body of a caller who will be refused.
      onRequest(request, _reply, done) {
        if (route.access !== 'public') authorize(route.access, request.caller, route.needs);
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

/** Tells a wrong method from a wrong path. */
export function refuseUnknownRoute({ method, url }: FastifyRequest, reply: FastifyReply): never {
  const steps = url
    .replace(/\/?(?:\?.*)?$/, '')
    .split('/')
    .slice(2);
  const fits = (parts: string[]) =>
    parts.length === steps.length && parts.every((part, at) => part === steps[at] || part.startsWith('{'));
  const methods = routes.filter(({ path }) => fits(path.split('/').slice(1))).map((route) => route.method);
  if (methods.length === 0 || methods.some((known) => known === method)) {
    throw new ApiError('NOT_FOUND', `There is no such ${method} route. /api/openapi.json lists them all.`);
  }
  const allowed = [...new Set(methods)].join(', ');
  void reply.header('allow', allowed);
  throw new ApiError('METHOD_NOT_SUPPORTED', `This route takes only ${allowed}.`);
}
