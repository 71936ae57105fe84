import { isUtf8 } from 'node:buffer';
import type { FastifyInstance } from 'fastify';
import { JsonLimitError } from '../platform/json-scanner.ts';
import { JsonFieldError, parseRequest } from '../platform/request-json.ts';
import { ApiError, invalidField } from '../rpc/errors.ts';

const BYTE_ORDER_MARK = 0xefbbbf;

const notJson = (cause: string) => new ApiError('BAD_REQUEST', `The body is not valid JSON: ${cause}.`);

export function parseJson(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  if (!isUtf8(bytes)) throw notJson('it is not UTF-8');
  try {
    return parseRequest(
      bytes.length >= 3 && bytes.readUIntBE(0, 3) === BYTE_ORDER_MARK ? bytes.subarray(3) : bytes,
    );
  } catch (error) {
    if (error instanceof JsonLimitError) throw new ApiError('BAD_REQUEST', error.message);
    if (error instanceof JsonFieldError) throw invalidField(error.path.join('.'), error.message);
    // V8 quotes the text around the fault, which may be a password.
    throw notJson((error as SyntaxError).message.replace(/, (?:\.\.\.)?".*$/s, ''));
  }
}

/** Reads a body as JSON whatever its label says, since `curl -d` labels everything as a form. */
export function acceptJson(api: FastifyInstance): void {
  api.removeAllContentTypeParsers();
  // Fastify remembers the parser of a type that it knows by name, and searches for any other on each request.
  for (const type of ['application/json', '*']) {
    api.addContentTypeParser(type, { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
      request.rawBody = bytes;
      let body: unknown;
      try {
        body = parseJson(bytes);
      } catch (error) {
        return done(error as ApiError);
      }
      done(null, body);
    });
  }
}
