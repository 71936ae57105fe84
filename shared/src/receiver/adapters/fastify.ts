import type { IncomingMessage } from 'node:http';
import type { Endpoint } from '../receiver.ts';
import { describeRequest } from './node.ts';

// The little of Fastify that is used, spelled out so that its types aren't needed by those who don't use it.
interface Reply {
  code(status: number): Reply;
  headers(values: Record<string, string>): Reply;
  send(body: string): unknown;
}

interface FastifyScope {
  removeAllContentTypeParsers(): unknown;
  addContentTypeParser(type: string, parse: () => Promise<void>): unknown;
  post(path: string, handler: (request: { raw: IncomingMessage }, reply: Reply) => Promise<unknown>): unknown;
}

/** A Fastify plugin that serves the receiver's `path`. The application's other routes keep their body parsers. */
export function fastifyPlugin(receiver: Endpoint): (scope: FastifyScope) => Promise<void> {
  return async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', async () => {});
    scope.post(receiver.path ?? '/', async (request, reply) => {
      const { status, headers, body } = await receiver.receive(describeRequest(request.raw));
      return reply.code(status).headers(headers).send(body);
    });
  };
}
