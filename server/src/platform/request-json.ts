// Parses a request, but keeps an event's `data` and a type's `schema` as they came. Parsing and writing them again would
// round their numbers, and would take most of the time that a large event costs.
import { COMMA, JsonLimitError, JsonScanner, OPEN_OBJECT, QUOTE, skipString } from './json-scanner.ts';
import { closes, isContainer, opens, repeatedKey } from './repeated-key.ts';
import type { Utf8 } from './utf8.ts';

/** The deepest that a request carries `data`: a tRPC batch, its call, `events`, an event. */
const MAX_ENVELOPE_DEPTH = 4;
/** More than the fullest tRPC batch has. Millions would take seconds to parse before they could be counted. */
const MAX_ENVELOPES = 60_000;
const MAX_VALUES = 120_000;

/** Valid JSON for an object, as it was given but for the white space between its tokens. */
export class VerbatimJson {
  readonly content: Utf8;

  constructor(content: Utf8) {
    this.content = content;
  }

  get text(): string {
    return this.content.toString();
  }

  toJSON(): { text: string } {
    return { text: this.text };
  }
}

export class JsonFieldError extends Error {
  readonly path: string[];

  constructor(path: string[], message: string) {
    super(message);
    this.path = path;
  }
}

const isVerbatimKey = (key: string) => key === 'data' || key === 'schema';
const isEnvelopeKey = (key: string) => /^(?:\d+|events)$/.test(key);

const DATA_KEY = Buffer.from('"data"');

function keyAt(bytes: Buffer, start: number): string {
  let same = 0;
  while (same < DATA_KEY.length && bytes[start + same] === DATA_KEY[same]) same++;
  if (same === DATA_KEY.length) return 'data';
  return JSON.parse(bytes.toString('utf8', start, skipString(bytes, start))) as string;
}

/** Gives the text with `{"at": n}` in the place of each object that stays as it came. */
function cutOutData(bytes: Buffer): { envelope: string; cut: VerbatimJson[] } {
  const scanner = new JsonScanner(bytes);
  const cut: VerbatimJson[] = [];
  const inArray: boolean[] = [];
  let envelope = '';
  let from = 0;
  let lastString = 0;
  let envelopes = 0;
  let values = 0;
  for (let at = 0; at < bytes.length; at++) {
    const code = bytes[at]!;
    if (code === QUOTE) at = skipString(bytes, (lastString = at)) - 1;
    else if (code === COMMA) values++;
    else if (closes(code)) inArray.pop();
    else if (opens(code)) {
      const isItem = inArray.at(-1) ?? true;
      const key = isItem ? '' : keyAt(bytes, lastString);
      const isVerbatim = isVerbatimKey(key);
      if (!isVerbatim && (isItem || isEnvelopeKey(key)) && inArray.length < MAX_ENVELOPE_DEPTH) {
        if (++envelopes > MAX_ENVELOPES)
          throw new JsonFieldError(['events'], 'a batch may hold at most 1,000 events');
        inArray.push(code !== OPEN_OBJECT);
        continue;
      }
      const end = scanner.skip(at);
      if (isVerbatim && code === OPEN_OBJECT) {
        const position = cut.push(new VerbatimJson(scanner.compact(at, end))) - 1;
        envelope += `${bytes.toString('utf8', from, at)}{"at":${position}}`;
        from = end;
      } else values += scanner.commas;
      at = end - 1;
    }
    if (values > MAX_VALUES)
      throw new JsonLimitError('A request may hold at most 120,000 values beside the data of its events.');
  }
  return { envelope: envelope + bytes.toString('utf8', from), cut };
}

function putBack(container: unknown, cut: VerbatimJson[], levels: number): void {
  if (levels === 0 || !isContainer(container)) return;
  for (const key of Object.keys(container)) {
    const value = container[key];
    if (!isContainer(value)) continue;
    if (isVerbatimKey(key) && !Array.isArray(value)) container[key] = cut[value.at as number];
    else if (isEnvelopeKey(key)) putBack(value, cut, levels - 1);
  }
}

/** The bytes must be valid UTF-8. */
export function parseRequest(bytes: Buffer): unknown {
  try {
    const { envelope, cut } = cutOutData(bytes);
    const request: unknown = JSON.parse(envelope);
    const repeated = repeatedKey(envelope, request);
    if (repeated) throw new JsonFieldError(repeated, 'is given twice');
    if (cut.length > 0) putBack(request, cut, MAX_ENVELOPE_DEPTH);
    return request;
  } catch (error) {
    // The fault was found in a piece. This throws it again with its position in the whole.
    if (error instanceof SyntaxError) JSON.parse(bytes.toString());
    throw error;
  }
}
