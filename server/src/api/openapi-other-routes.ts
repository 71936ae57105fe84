// What the procedures don't describe: routes and bodies that aren't JSON, and those outside /api.
import { z } from 'zod';
import type { ZodOpenApiContentObject, ZodOpenApiOperationObject, ZodOpenApiPathsObject } from 'zod-openapi';
import { deliveryFilters } from '../features/deliveries/list.ts';
import { ok } from '../rpc/fields.ts';
import { json, responses, SECURITY } from './openapi-parts.ts';

/** Further kinds of body that a procedure's route takes, by the procedure's name. */
export const otherBodies: Record<string, ZodOpenApiContentObject> = {};

const textAs = (type: string): ZodOpenApiContentObject => ({ [type]: { schema: z.string() } });

const operation = (
  operationId: string,
  summary: string,
  answer: ZodOpenApiContentObject,
  more?: Partial<ZodOpenApiOperationObject>,
): ZodOpenApiOperationObject => ({
  operationId,
  summary,
  tags: [operationId.split('.')[0]!],
  security: SECURITY.public,
  responses: responses(answer),
  ...more,
});

export const otherPaths: ZodOpenApiPathsObject = {
  '/api/deliveries.csv': {
    get: operation('deliveries.export', 'Export every delivery that matches.', textAs('text/csv'), {
      security: SECURITY.session,
      requestParams: { query: deliveryFilters },
    }),
  },
  '/api/openapi.json': { get: operation('meta.openapi', 'Read this document.', json(z.looseObject({}))) },
  '/healthz': { get: operation('operations.health', 'Learn whether the process is alive.', json(ok)) },
  '/readyz': { get: operation('operations.ready', 'Learn whether this node can take requests.', json(ok)) },
  '/metrics': {
    get: operation('operations.metrics', 'Read Prometheus metrics.', textAs('text/plain'), {
      security: [{ metricsToken: [] }],
    }),
  },
};
