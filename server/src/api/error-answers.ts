import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError, statusOf, toApiError } from '../rpc/errors.ts';

/** Logs what is PageDrop's own fault, and sets the headers that go with an error. */
export function reportError(thrown: unknown, request: FastifyRequest, reply: FastifyReply): ApiError {
  const error = toApiError(thrown);
  if (error.retryAfterSeconds) reply.header('retry-after', error.retryAfterSeconds);
  if (error !== thrown && statusOf(error) >= 500) {
    const err = thrown instanceof Error && thrown.cause ? thrown.cause : thrown;
    request.log.error({ err, route: request.routeOptions.url }, 'request failed');
  }
  return error;
}

export function answerError(thrown: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const tooLarge = thrown.code === 'FST_ERR_CTP_BODY_TOO_LARGE' && request.routeOptions.config.tooLarge;
  const error = tooLarge ? new ApiError('PAYLOAD_TOO_LARGE', tooLarge) : reportError(thrown, request, reply);
  reply
    .status(statusOf(error))
    .type('application/json')
    .send({ error: { code: error.code, message: error.message, issues: error.issues } });
}
