/** JSON whose numbers keep their digits: `9007199254740993` and `19.90` are written back as they were read. */

export const MAX_JSON_DEPTH = 64;

declare global {
  interface JSON {
    rawJSON(text: string): unknown;
  }
}

// Parsed values hold plain numbers, for validation and filters. Where that lost digits, this holds a twin that didn't.
const exactTwins = new WeakMap<object, object>();

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const isDigit = (code: number) => code >= 0x30 && code <= 0x39;

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}

/** One pass that finds the nesting depth, and whether any number would print differently once parsed. */
function survey(text: string): { depth: number; lossy: boolean } {
  let level = 0;
  let depth = 0;
  let lossy = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at);
    else if (code === 0x7b || code === 0x5b) depth = Math.max(depth, ++level);
    else if (code === 0x7d || code === 0x5d) level--;
    else if (!lossy && (isDigit(code) || code === 0x2d)) {
      let end = at + 1;
      while (isDigit(text.charCodeAt(end))) end++;
      const next = text.charCodeAt(end);
      const isShortInteger = code !== 0x2d && end - at < 16 && next !== 0x2e && (next | 0x20) !== 0x65;
      if (!isShortInteger) {
        NUMBER.lastIndex = at;
        const token = NUMBER.exec(text)?.[0] ?? '-';
        lossy = String(Number(token)) !== token;
        end = at + token.length;
      }
      at = end - 1;
    }
  }
  return { depth, lossy };
}

const keepDigits = (_key: string, value: unknown, context?: { source: string }) =>
  typeof value === 'number' && context && String(value) !== context.source
    ? JSON.rawJSON(context.source)
    : value;

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function pair(plain: unknown, exact: unknown, levels: number): void {
  if (levels < 0 || !isContainer(plain) || !isContainer(exact)) return;
  exactTwins.set(plain, exact);
  for (const key of Object.keys(plain)) pair(plain[key], exact[key], levels - 1);
}

/** The deepest place where a request carries a user's value: a tRPC batch, its call, `events`, an event, `data`. */
const ENVELOPE_DEPTH = 4;

export class JsonTooDeepError extends Error {
  constructor() {
    super(`JSON may be nested at most ${MAX_JSON_DEPTH} levels deep.`);
  }
}

/** Parses a request. Its envelope doesn't count towards the nesting limit, which `isTooDeep` applies to each value. */
export function parseExact(text: string): unknown {
  const { depth, lossy } = survey(text);
  if (depth > MAX_JSON_DEPTH + ENVELOPE_DEPTH) throw new JsonTooDeepError();
  const value: unknown = JSON.parse(text);
  if (lossy) pair(value, JSON.parse(text, keepDigits), ENVELOPE_DEPTH);
  return value;
}

export function stringifyExact(value: object): string {
  return JSON.stringify(exactTwins.get(value) ?? value);
}

export function isTooDeep(value: unknown, levels = MAX_JSON_DEPTH): boolean {
  if (!isContainer(value)) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((item) => isTooDeep(item, levels - 1));
  for (const key in value) if (isTooDeep(value[key], levels - 1)) return true;
  return false;
}

/** The same text for the same content, whatever the order of its keys. */
export function stringifyCanonical(value: object): string {
  return JSON.stringify(exactTwins.get(value) ?? value, (_key, item: unknown) =>
    isContainer(item) && Object.getPrototypeOf(item) === Object.prototype
      ? Object.fromEntries(Object.entries(item).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}
