// Checks JSON in its UTF-8 bytes, and builds nothing. `JSON.parse` takes twice as long, and leaves garbage many times the size.

const MAX_DEPTH = 64;

export class JsonLimitError extends Error {}

const codeOf = (character: string) => character.charCodeAt(0);
export const QUOTE = codeOf('"');
export const OPEN_OBJECT = codeOf('{');
const OPEN_ARRAY = codeOf('[');
const BACKSLASH = codeOf('\\');
export const COMMA = codeOf(',');
const COLON = codeOf(':');
const MINUS = codeOf('-');
const ZERO = codeOf('0');
const SPACE = codeOf(' ');
/** A closing bracket's code is its opening one's and this. */
const TO_CLOSE = 2;

const setOf = (pattern: RegExp) =>
  Uint8Array.from({ length: 256 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
const PLAIN = setOf(/[ !#-[\]-\xff]/);
const ESCAPED = setOf(/["\\/bfnrt]/);
const HEX = setOf(/[\da-f]/i);
const DIGIT = setOf(/\d/);
const WHITE = setOf(/[ \t\n\r]/);
const WORDS = new Map(['true', 'false', 'null'].map((word) => [codeOf(word), Buffer.from(word)]));

/** It says nothing of the cause. For that, give the text to `JSON.parse`. */
function refuse(): never {
  throw new SyntaxError('Unexpected text');
}

/** These take the position of a token's first byte, and give the one after its last. */
export function skipString(bytes: Uint8Array, start: number): number {
  const { length } = bytes;
  for (let at = start + 1; at < length;) {
    const code = bytes[at++]!;
    if (PLAIN[code] === 1) continue;
    if (code === QUOTE) return at;
    if (code !== BACKSLASH) break;
    const escape = bytes[at++]!;
    if (escape === codeOf('u')) {
      for (const end = at + 4; at < end; at++) if (!HEX[bytes[at]!]) refuse();
    } else if (!ESCAPED[escape]) break;
  }
  return refuse();
}

function skipDigits(bytes: Uint8Array, start: number): number {
  let at = start;
  while (DIGIT[bytes[at]!] === 1) at++;
  return at === start ? refuse() : at;
}

function skipNumber(bytes: Uint8Array, start: number): number {
  let at = bytes[start] === MINUS ? start + 1 : start;
  at = bytes[at] === ZERO ? at + 1 : skipDigits(bytes, at);
  if (bytes[at] === codeOf('.')) at = skipDigits(bytes, at + 1);
  if (bytes[at] !== codeOf('e') && bytes[at] !== codeOf('E')) return at;
  return skipDigits(bytes, bytes[at + 1] === codeOf('+') || bytes[at + 1] === MINUS ? at + 2 : at + 1);
}

function skipScalar(bytes: Uint8Array, start: number): number {
  const code = bytes[start]!;
  if (code === QUOTE) return skipString(bytes, start);
  if (code === MINUS || DIGIT[code] === 1) return skipNumber(bytes, start);
  const word = WORDS.get(code) ?? refuse();
  for (let at = 1; at < word.length; at++) if (bytes[start + at] !== word[at]) refuse();
  return start + word.length;
}

export class JsonScanner {
  readonly #bytes: Buffer;
  /** How many bytes of white space the latest value had between its tokens. */
  #white = 0;
  /** How many commas it had. */
  commas = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  /** Checks the object or array that opens at `start`, and gives the position after it. */
  skip(start: number): number {
    this.#white = this.commas = 0;
    return this.#skipContainer(start, 1);
  }

  /** The value that was just skipped, without its white space. If it has none, this is a view and no copy. */
  compact(start: number, end: number): Buffer {
    const bytes = this.#bytes;
    if (this.#white === 0) return bytes.subarray(start, end);
    const compact = Buffer.allocUnsafe(end - start - this.#white);
    for (let at = start, size = 0; at < end;) {
      const next = bytes[at] === QUOTE ? skipString(bytes, at) : at + 1;
      if (WHITE[bytes[at]!] === 1) at++;
      while (at < next) compact[size++] = bytes[at++]!;
    }
    return compact;
  }

  #skipWhite(start: number): number {
    const bytes = this.#bytes;
    if (bytes[start]! > SPACE) return start;
    let at = start;
    while (WHITE[bytes[at]!] === 1) at++;
    this.#white += at - start;
    return at;
  }

  #skipContainer(start: number, level: number): number {
    if (level > MAX_DEPTH) throw new JsonLimitError(`JSON may be nested at most ${MAX_DEPTH} levels deep.`);
    const bytes = this.#bytes;
    const open = bytes[start]!;
    let at = this.#skipWhite(start + 1);
    if (bytes[at] === open + TO_CLOSE) return at + 1;
    for (;;) {
      if (open === OPEN_OBJECT) {
        if (bytes[at] !== QUOTE) refuse();
        at = this.#skipWhite(skipString(bytes, at));
        if (bytes[at] !== COLON) refuse();
        at = this.#skipWhite(at + 1);
      }
      const nests = bytes[at] === OPEN_OBJECT || bytes[at] === OPEN_ARRAY;
      at = this.#skipWhite(nests ? this.#skipContainer(at, level + 1) : skipScalar(bytes, at));
      if (bytes[at] === open + TO_CLOSE) return at + 1;
      if (bytes[at] !== COMMA) refuse();
      this.commas++;
      at = this.#skipWhite(at + 1);
    }
  }
}
