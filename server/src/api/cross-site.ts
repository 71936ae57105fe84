import type { FastifyRequest } from 'fastify';

/**
 * Whether a browser sent this on behalf of another site. Browsers say so themselves, except over plain HTTP, where
 * `Origin` tells. A request with neither header comes from a program, which no other site can steer.
 */
export function isCrossSite({ headers }: FastifyRequest, publicUrl: () => string): boolean {
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  if (!headers.origin) return false;
  return headers.origin !== publicUrl() && URL.parse(headers.origin)?.host !== headers.host;
}
