import { extname } from 'node:path/posix';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import type { FileKind } from '../../db/entities/shares.ts';
import { invalidField } from '../../rpc/errors.ts';
import { text } from '../../rpc/fields.ts';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export const UPLOAD_BODY = {
  // JSON may spell one byte of the file with six.
  maxBytes: 6 * MAX_FILE_BYTES + 64 * 1024,
  tooLarge: 'A shared file may be at most 10 MiB.',
};

export const fileName = text(255)
  .min(1, 'must be a name such as report.md')
  .refine((name) => !/\p{Cc}/u.test(name), 'must be one line, without control characters')
  .describe('Its ending decides the kind: .md or .markdown, .html or .htm, and text for any other.');

/** Text in a JSON body, or the bytes of a form's file. */
export const content = z
  .unknown()
  .refine(
    (value): value is string | Uint8Array => typeof value === 'string' || value instanceof Uint8Array,
    "must be the file's text; or upload the file with curl -F file=@report.md",
  )
  .meta({ type: 'string', description: "The file's text, at most 10 MiB." });

const KINDS = new Map<string, FileKind>([
  ['.md', 'MARKDOWN'],
  ['.markdown', 'MARKDOWN'],
  ['.html', 'HTML'],
  ['.htm', 'HTML'],
]);

export const kindOf = (name: string): FileKind => KINDS.get(extname(name).toLowerCase()) ?? 'TEXT';

function decode(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const cause = `is not valid ${encoding.toUpperCase()}, so it is in another encoding or isn't text`;
    throw invalidField('content', `${cause}. Save it as UTF-8 Markdown, HTML or text.`);
  }
}

export function readUpload(given: string | Uint8Array): { source: string; size: number } {
  const size = Buffer.byteLength(given);
  if (size > MAX_FILE_BYTES) throw invalidField('content', 'may be at most 10 MiB', 'PAYLOAD_TOO_LARGE');
  if (typeof given === 'string' && !given.isWellFormed()) {
    throw invalidField('content', 'holds half of a surrogate pair, so a character was cut in two');
  }
  const source = decode(typeof given === 'string' ? Buffer.from(given) : given);
  if (source === '') throw invalidField('content', 'is empty, so there is nothing to share');
  if (source.includes('\0')) {
    const cause = "holds NUL bytes, so it isn't text, or is UTF-16 without a byte-order mark";
    throw invalidField('content', `${cause}. Save it as UTF-8 Markdown, HTML or text.`);
  }
  return { source, size };
}
