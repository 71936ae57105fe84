import helmet from '@fastify/helmet';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { consoleDirectory } from '../platform/paths.ts';
import { ApiError } from '../rpc/errors.ts';

/** Serves the built console. Its router owns every other path, so those get its page. */
export async function consolePages(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Mantine writes its theme into a style element.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // These belong to whoever ends TLS; over plain HTTP, browsers only complain about them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: { policy: 'same-origin' },
  });
  await app.register(files, {
    root: consoleDirectory,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
  });
  app.addHook('onSend', async (request, reply) => {
    const fingerprinted = request.url.startsWith('/assets/') && reply.statusCode < 400;
    reply.header('cache-control', fingerprinted ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  app.setNotFoundHandler((request, reply) => {
    const isPage = request.method === 'GET' && request.headers.accept?.includes('text/html');
    if (isPage && !request.url.startsWith('/assets/')) return reply.sendFile('index.html');
    throw new ApiError('NOT_FOUND', 'Nothing is here. The API is described at /api/openapi.json.');
  });
}
