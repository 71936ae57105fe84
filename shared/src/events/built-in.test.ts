import { expect, test } from 'vitest';
import { builtInEvents } from './index.ts';

test.for(Object.entries(builtInEvents))('%s has a valid example and describes each field', ([, event]) => {
  expect(event.schema.parse(event.example)).toEqual(event.example);
  for (const field of Object.values(event.schema.shape)) expect(field.description).toBeTruthy();
});
