import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTooDeep, JsonTooDeepError, parseExact, stringifyCanonical, stringifyExact } from './exact-json.ts';

const number = fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,22})?([eE][+-]?\d{1,3})?$/);
const string = fc
  .string({ unit: fc.constantFrom('"', '\\', '[', '{', '1.0', 'é', '\0', 'a') })
  .map((text) => JSON.stringify(text));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 5 },
    fc.oneof(number, string, fc.constantFrom('true', 'false', 'null')),
    fc.array(tie('json'), { maxLength: 4 }).map((items) => `[${items.join()}]`),
    fc
      .array(tie('json'), { maxLength: 4 })
      .map((items) => `{${items.map((item, index) => `"k${index}":${item}`).join()}}`),
  ),
}));

test('compact JSON is written back exactly as it was read', async () => {
  const property = fc.property(json, (value) => {
    const data = `{"v":${value}}`;
    const parsed = parseExact(`{ "data": ${data} }`);
    expect(parsed).toEqual(JSON.parse(`{"data":${data}}`));
    expect(stringifyExact(parsed.data)).toBe(data);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('any text either parses as JSON.parse would, or throws what it would', async () => {
  const text = fc.string({
    unit: fc.constantFrom('"', '\\', '[', ']', '{', '}', '-', '1', '.', 'e', ',', ':', ' '),
  });
  const outcome = (parse, input) => {
    try {
      return parse(input);
    } catch (error) {
      return error.message;
    }
  };
  await fc.assert(
    fc.property(text, (input) => void expect(outcome(parseExact, input)).toEqual(outcome(JSON.parse, input))),
    { seed: 1, numRuns: 2000 },
  );
});

test('brackets in strings are not nesting', () => {
  expect(parseExact(JSON.stringify(['['.repeat(100)]))).toHaveLength(1);
  expect(() => parseExact('['.repeat(100))).toThrow(JsonTooDeepError);
  expect([64, 65].map((depth) => isTooDeep(JSON.parse('['.repeat(depth) + ']'.repeat(depth))))).toEqual([
    false,
    true,
  ]);
});

test('the canonical form ignores the order of keys, but not digits', () => {
  const canonical = (text) => stringifyCanonical(parseExact(text));
  expect(canonical('{"b":[{"y":1,"x":9007199254740993}],"a":1}')).toBe(
    '{"a":1,"b":[{"x":9007199254740993,"y":1}]}',
  );
  expect(canonical('{"n":9007199254740993}')).not.toBe(canonical('{"n":9007199254740992}'));
});
