/**
 * Finds text in stored JSON, in any letter case and however the publisher escaped it. The database filters out the rows
 * that can't hold the text, which is nearly all the work, and `matcherFor` checks the rest exactly.
 */
import type { Database } from '../../db/database.ts';
import type { Prefilter } from './walk.ts';

declare global {
  interface RegExpConstructor {
    escape(text: string): string;
  }
}

const SHORT_ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

export const unescaped = (json: string): string =>
  json.includes('\\')
    ? json.replaceAll(/\\(?:u....|.)/g, (escape) =>
        escape.length === 2
          ? (SHORT_ESCAPES[escape[1]!] ?? escape[1]!)
          : String.fromCharCode(parseInt(escape.slice(2), 16)),
      )
    : json;

/** Text that was copied from indented JSON has a space after its colon, which the log doesn't store. */
const AFTER_NAME = /(?<=":) /;

export const matcherFor = (text: string): RegExp =>
  new RegExp(
    text
      .split(AFTER_NAME)
      .map((part) => RegExp.escape(part))
      .join(' ?'),
    'iu',
  );

let casedLetters: string | undefined;

/** Every form that the matcher takes for this character: σ has three. */
function casesOf(character: string): string[] {
  casedLetters ??= Array.from({ length: 0x1f000 }, (_, code) => String.fromCodePoint(code))
    .filter((letter) => /\p{Changes_When_Casemapped}/u.test(letter))
    .join('');
  return casedLetters.match(new RegExp(RegExp.escape(character), 'giu')) ?? [character];
}

const escapeOf = (character: string) =>
  character.replaceAll(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const longestFirst = (parts: string[]) => [...new Set(parts)].toSorted((a, b) => b.length - a.length);

/** Lists of fragments. JSON that holds the text holds one of each list, but for the case of ASCII letters. */
function fragmentsOf(text: string): string[][] {
  // These are written as they are, or else as an escape from \u0020 to \u007e.
  const plain = longestFirst(
    text.split(AFTER_NAME).flatMap((part) => part.split(/[^ -~]|["\\/]/).map((run) => run.toLowerCase())),
  );
  // Looking for what has no case is quicker.
  const [caseless = ''] = longestFirst(plain.flatMap((run) => run.split(/[a-z]/)));
  const others = [...new Set(text.match(/\P{ASCII}/gu))].slice(-2);
  const runs = plain.slice(0, 2).filter((run) => run && (run !== caseless || run.length < 3));
  return [
    ...(caseless.length >= 3 ? [[caseless, '\\u00']] : []),
    ...others.map((character) => casesOf(character).flatMap((form) => [form, escapeOf(form)])),
    ...runs.map((run) => [run, '\\u00']),
  ];
}

/** How each database tests for a fragment most quickly: a condition, and the value of its parameter. */
const CONTAINS: Record<
  Database['kind'],
  (column: string, name: string, fragment: string) => [string, string]
> = {
  sqlite: (column, name, fragment) => [
    `${column} like ${name} escape '\\'`,
    `%${fragment.replaceAll(/[%_\\]/g, '\\$&')}%`,
  ],
  postgres(column, name, fragment) {
    if (!/[a-z]/.test(fragment.replaceAll('\\u', ''))) return [`strpos(${column}, ${name}) > 0`, fragment];
    const guard = fragment.startsWith('\\u') ? `strpos(${column}, '\\u') > 0 and ` : '';
    return [`${guard}strpos(lower(${column} collate "C"), ${name}) > 0`, fragment];
  },
};

export function prefilterFor(kind: Database['kind'], text: string): Prefilter | undefined {
  const lists = fragmentsOf(text);
  if (lists.length === 0) return undefined;
  const values: Record<string, string> = {};
  const letter = (index: number) => String.fromCharCode(97 + index);
  const holdsAll = (column: string) =>
    lists
      .map((fragments, list) => {
        const tests = fragments.map((fragment, position) => {
          const name = `fragment${letter(list)}${letter(position)}`;
          const [condition, value] = CONTAINS[kind](column, `:${name}`, fragment);
          values[name] = value;
          return condition;
        });
        return `(${tests.join(' or ')})`;
      })
      .join(' and ');
  const inKeys = ['order_key', 'idempotency_key'].map((key) => `${key} is not null and ${holdsAll(key)}`);
  return { condition: `(${[holdsAll('data'), ...inKeys].join(' or ')})`, values };
}
