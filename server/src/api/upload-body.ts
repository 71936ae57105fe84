import type { IncomingMessage } from 'node:http';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { MAX_FILE_BYTES, UPLOAD_BODY } from '../features/shares/upload.ts';
import { ApiError, invalidField } from '../rpc/errors.ts';
import { givenFields } from '../rpc/fields.ts';

const LIMITS = { files: 1, fields: 8, fieldSize: 4096, fileSize: MAX_FILE_BYTES };

function readForm(request: FastifyRequest, body: IncomingMessage): Promise<object> {
  return new Promise((resolve, reject) => {
    const fields = new Map<string, string>();
    const chunks: Buffer[] = [];
    let fileName: string | undefined;

    const form = new Busboy({ headers: request.headers as BusboyHeaders, limits: LIMITS });
    form.on('field', (name, value) => fields.set(name, value));
    form.on('file', (_field, file, name: string | undefined) => {
      // This is how browsers and curl write a quotation mark in a name.
      fileName = name?.replaceAll('%22', '"') ?? '';
      file.on('data', (chunk: Buffer) => chunks.push(chunk));
      file.on('limit', () => reject(new ApiError('PAYLOAD_TOO_LARGE', UPLOAD_BODY.tooLarge)));
      file.on('error', reject);
    });
    form.on('filesLimit', () => reject(invalidField('file', 'must be one file; upload each on its own')));
    form.on('finish', () => {
      if (fileName === undefined) {
        return reject(invalidField('file', 'is required, with an @ in curl: -F file=@report.md'));
      }
      request.rawBody = Buffer.concat(chunks);
      resolve({ fileName, ...givenFields(Object.fromEntries(fields)), content: request.rawBody });
    });
    form.on('error', reject);
    body.on('error', reject).pipe(form);
  });
}

/** Turns a form with a file into the fields that the JSON form of an upload has. */
export function acceptUploads(api: FastifyInstance): void {
  api.addContentTypeParser('multipart/form-data', async (request: FastifyRequest, body: IncomingMessage) => {
    if (request.routeOptions.url !== '/api/shares') {
      throw new ApiError('UNSUPPORTED_MEDIA_TYPE', 'Only POST /api/shares takes a form. Send JSON here.');
    }
    return readForm(request, body).catch((error: Error) => {
      if (error instanceof ApiError) throw error;
      throw new ApiError('BAD_REQUEST', `The form can't be read: ${error.message}.`);
    });
  });
}
