import type { Filter } from '../db/entities/webhooks.ts';

/** `*` is every event; `order.*` is every event whose name starts with `order.`. */
const matchesPattern = (pattern: string, event: string): boolean =>
  pattern.endsWith('*') ? event.startsWith(pattern.slice(0, -1)) : event === pattern;

function valueAt(data: unknown, path: string[]): unknown {
  let value = data;
  for (const step of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Record<string, unknown>)[step];
  }
  return value;
}

/** The data is read only if a filter needs it. */
export type Matcher = (event: string, readData: () => unknown) => boolean;

export function compileMatcher(patterns: string[], filter: Filter | null): Matcher {
  const conditions = Object.entries(filter ?? {}).map(([path, values]) => ({
    path: path.split('.'),
    values: new Set<unknown>(values),
  }));
  return (event, readData) =>
    patterns.some((pattern) => matchesPattern(pattern, event)) &&
    conditions.every(({ path, values }) => values.has(valueAt(readData(), path)));
}
