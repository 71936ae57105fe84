import type { z } from 'zod';

const TYPES: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number, without quotes',
  int: 'a whole number',
  boolean: 'true or false, without quotes',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

const UNITS: Record<string, string> = { string: ' characters long', array: ' items long' };

const amount = (limit: number | bigint, origin: string) => limit.toLocaleString('en') + (UNITS[origin] ?? '');

/** Says what a field must be, where its schema has no message of its own. It follows the field's name. */
export function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is required';
      return `must be ${TYPES[issue.expected] ?? issue.expected}`;
    case 'too_big':
      return issue.inclusive ? `may be at most ${amount(issue.maximum, issue.origin)}` : undefined;
    case 'too_small':
      if (issue.minimum === 1 && issue.origin in UNITS) return 'must not be empty';
      return issue.inclusive ? `must be at least ${amount(issue.minimum, issue.origin)}` : undefined;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `Unknown field ${JSON.stringify(issue.keys[0]?.slice(0, 100))}. /api/openapi.json lists the fields.`;
    default:
      return undefined;
  }
}
