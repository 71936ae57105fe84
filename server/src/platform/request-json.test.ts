import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonLimitError } from './json-scanner.ts';
import { repeatedKey } from './repeated-key.ts';
import { parseRequest as parseBytes, VerbatimJson } from './request-json.ts';

const parseRequest = (text) => parseBytes(Buffer.from(text));

const number = fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,22})?([eE][+-]?\d{1,3})?$/);
const string = fc
  .string({ unit: fc.constantFrom('"', '\\', '[', '}', '1.0', 'é', '\0', ' ') })
  .map((text) => JSON.stringify(text));
const key = fc.constantFrom(
  '"data"',
  '"d\\u0061ta"',
  '"events"',
  '"0"',
  '"at"',
  '"__proto__"',
  '"a"',
  '"schema"',
);
// A tab stands wherever white space may.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 7, depthSize: 'large' },
    fc.oneof(number, string, fc.constantFrom('true', 'false', 'null')),
    fc.array(tie('json'), { maxLength: 3 }).map((items) => `[\t${items.join(',\t')}]`),
    fc
      .uniqueArray(fc.tuple(key, tie('json')), { maxLength: 3, selector: ([name]) => JSON.parse(name) })
      .map((pairs) => `{${pairs.map((pair) => pair.join('\t:\t')).join()}\t}`),
  ),
}));

const plain = (value) =>
  JSON.stringify(value, function (name, item) {
    return this[name] instanceof VerbatimJson ? JSON.parse(item.text) : item;
  });

function outcome(parse, text) {
  try {
    return plain(parse(text));
  } catch (error) {
    return error.message;
  }
}

test("an event's data is kept to the character, wherever a request carries it", async () => {
  const property = fc.property(json, (value) => {
    const data = `{"v":${value}}`;
    const kept = new VerbatimJson(Buffer.from(data.replaceAll('\t', '')));
    expect(parseRequest(`{ "event": "a", "data": ${data} }`)).toStrictEqual({ event: 'a', data: kept });
    expect(parseRequest(`{"0":{"events":[{"data":${data}}]}}`)).toStrictEqual({
      0: { events: [{ data: kept }] },
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('any JSON means what it means to JSON.parse, and damaged JSON gets the same message', async () => {
  const damage = fc.tuple(fc.nat(), fc.constantFrom('', ...'"\\[]{} ,:\0\n\f-+.0eun\u00a0'.split('')));
  const property = fc.property(json, damage, (text, [position, character]) => {
    const at = position % text.length;
    const damaged = [at, at + 1].map((end) => text.slice(0, at) + character + text.slice(end));
    // Inside `data`, nothing but the scanner checks it.
    for (const given of [text, ...damaged].flatMap((value) => [value, `{"data":{"v":${value}}}`])) {
      expect(outcome(parseRequest, given)).toBe(outcome(JSON.parse, given));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a field called data elsewhere is parsed as usual', () => {
  const filter = { order: { data: { type: 'object' } } };
  expect(parseRequest(JSON.stringify({ filter }))).toStrictEqual({ filter });
});

test.for([
  ['{"a":1,"b":{"a":":"},"c":[{"a":1},{"a":2}],"__proto__":1}', undefined],
  ['{"a":{"b":1},"\\u0061":2}', ['a']],
  ['{"a":[1,"x,y",{"b":{"":1,"c":[2,3],"":2}}]}', ['a', '2', 'b', '']],
])('the repeated key in %s is %j', ([text, path]) => {
  expect(repeatedKey(text, JSON.parse(text))).toEqual(path);
});

test('nesting is limited in any field, and brackets in strings are not nesting', () => {
  expect(parseRequest(JSON.stringify({ a: ['['.repeat(100)] })).a).toHaveLength(1);
  expect(parseRequest(`{"a":${'['.repeat(64)}${']'.repeat(64)}}`).a).toHaveLength(1);
  expect(() => parseRequest(`{"a":${'['.repeat(65)}${']'.repeat(65)}}`)).toThrow(JsonLimitError);
  expect(() => parseRequest('['.repeat(100))).toThrow(JsonLimitError);
});

test('the number of values is limited, except in data', () => {
  const many = `[${'0,'.repeat(130_000)}0]`;
  expect(parseRequest(`{"data":{"a":${many}}}`).data).toBeInstanceOf(VerbatimJson);
  for (const text of [many, `{"other":${many}}`, `{${'"data":{},'.repeat(130_000)}"a":1}`])
    expect(() => parseRequest(text)).toThrow('at most 120,000 values');
});
