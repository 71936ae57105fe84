import type { FastifyInstance } from 'fastify';
import { ApiError } from '../rpc/errors.ts';

const MAX_REQUESTS_AT_WORK = 4096;
const MAX_BYTES_AT_WORK = 128 * 1024 * 1024;

/**
 * Refuses new requests while too much is waiting for the database, so that overload costs callers a retry rather
 * than costing everyone the process. A request counts from when its body has arrived until its answer is ready.
 */
export function shedLoad(app: FastifyInstance): void {
  let requests = 0;
  let bytes = 0;
  app.decorateRequest('load', -1);
  app.addHook('onRequest', (_request, _reply, done) => {
    if (requests < MAX_REQUESTS_AT_WORK && bytes < MAX_BYTES_AT_WORK) return done();
    done(
      new ApiError('SERVICE_UNAVAILABLE', 'PageDrop is overloaded. Try again shortly.', {
        retryAfterSeconds: 1,
      }),
    );
  });
  app.addHook('preValidation', (request, _reply, done) => {
    request.load = request.rawBody?.length ?? 0;
    requests++;
    bytes += request.load;
    done();
  });
  app.addHook('onSend', (request, _reply, payload, done) => {
    if (request.load >= 0) {
      requests--;
      bytes -= request.load;
      request.load = -1;
    }
    done(null, payload);
  });
}

declare module 'fastify' {
  interface FastifyRequest {
    /** The bytes that this request counts for, or -1 while it isn't counted. */
    load: number;
  }
}
