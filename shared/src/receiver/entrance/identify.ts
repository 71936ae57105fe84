import { headerName, readField } from '../../signing/headers.ts';
import type { HeaderSource, Scheme } from '../../signing/index.ts';
import type { Source } from '../../signing/schemes.ts';
import type { EventSummary } from '../activity.ts';
import { Refusal } from './refusal.ts';

/** What both databases can store and index unchanged. */
const STORABLE_NAME = /^[^\p{Cc}\p{Surrogate}]{1,255}$/u;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Reads the id and type of an authentic request. */
export function identify(scheme: Scheme, body: Uint8Array, headers: HeaderSource): EventSummary {
  let rawBody: string;
  let payload: unknown;
  try {
    rawBody = utf8.decode(body);
    payload = JSON.parse(rawBody);
  } catch {
    throw new Refusal(
      400,
      'invalid_payload',
      'The body must be JSON in UTF-8. Have the sender use that format.',
    );
  }

  function read(source: Source): string {
    if ('header' in source) return readField(headers, source)[0] ?? '';
    let value = valueAt(payload, source.field);
    // Rounding a long numeric id would make different events look like duplicates.
    if (typeof value === 'number') value = valueAt(JSON.parse(rawBody, keepDigits), source.field);
    return typeof value === 'string' ? value : '';
  }

  const id = read(scheme.id);
  if (!STORABLE_NAME.test(id)) {
    const place = 'header' in scheme.id ? `${headerName(scheme.id)} header` : `"${scheme.id.field}" field`;
    throw new Refusal(
      400,
      'invalid_event_id',
      `The ${place} must hold an id of 1 to 255 printable characters.`,
    );
  }
  const type = scheme.type ? read(scheme.type) : '';
  return { id, type: STORABLE_NAME.test(type) ? type : '', rawBody };
}

const keepDigits = (_key: string, value: unknown, context?: { source?: string }) =>
  typeof value === 'number' ? context?.source : value;

const valueAt = (payload: unknown, path: string) =>
  path
    .split('.')
    .reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], payload);
