import { expect, test } from 'vitest';
import { en } from './en/index.ts';
import { zh } from './zh/index.ts';

const placeholders = (strings: object, prefix = ''): string[] =>
  Object.entries(strings)
    .filter(([key]) => !key.endsWith('_one'))
    .flatMap(([key, value]) =>
      typeof value === 'string'
        ? (value.match(/\{\{.*?\}\}/g) ?? []).map((placeholder) => `${prefix}${key} ${placeholder}`)
        : placeholders(value, `${prefix}${key}.`),
    )
    .toSorted();

test('each Chinese string has the placeholders of its English one', () => {
  expect(placeholders(en)).toContain('webhooks.active {{maxActive}}');
  expect(placeholders(zh)).toEqual(placeholders(en));
});
