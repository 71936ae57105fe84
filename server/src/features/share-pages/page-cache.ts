import { promisify } from 'node:util';
import { createGunzip, gunzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { FileKind } from '../../db/entities/shares.ts';
import { statement } from '../../db/statement.ts';
import { perServer } from '../../rpc/context.ts';
import { headersFor } from './policies.ts';

const MAX_CACHED_BYTES = 64 * 1024 * 1024;
const MAX_KEPT_UNZIPPED = 256 * 1024;
const ENTRY_OVERHEAD = 1024;

interface Page {
  fileKind: FileKind;
  pageSize: number;
  gzipped: Buffer;
  unzipped?: Buffer;
}

const selectPage = statement(
  { token: 'text' },
  `select file_kind, page_size, page as gzipped from share join shared_file on shared_file.id = file_id
   where token = :token`,
).returning<Page>();

/** Pages by token. They never change; whether one may still be shown is asked of the database at each visit. */
export const pageCache = perServer(
  ({ db }) =>
    new LRUCache<string, Page>({
      maxSize: MAX_CACHED_BYTES,
      sizeCalculation: ({ gzipped, unzipped }) => ENTRY_OVERHEAD + gzipped.length + (unzipped?.length ?? 0),
      // A page that is evicted while it loads is still owed to those who wait for it.
      ignoreFetchAbort: true,
      async fetchMethod(token) {
        const [page] = await db.sql.run(selectPage, { token });
        if (!page || page.pageSize > MAX_KEPT_UNZIPPED) return page;
        // Copied, as zlib's result would keep a larger buffer alive than the cache counts.
        return { ...page, unzipped: Buffer.from(await promisify(gunzip)(page.gzipped)) };
      },
    }),
);

const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i;

export function sendPage(request: FastifyRequest, reply: FastifyReply, page: Page): FastifyReply {
  reply.headers(headersFor(page.fileKind));
  if (ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '')) {
    return reply.header('content-encoding', 'gzip').send(page.gzipped);
  }
  return reply.send(page.unzipped ?? createGunzip().end(page.gzipped));
}
