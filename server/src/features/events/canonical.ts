declare global {
  interface JSON {
    rawJSON(text: string): unknown;
  }
}

function canonicalPart(_key: string, value: unknown, context?: { source?: string }): unknown {
  if (typeof value === 'number') return JSON.rawJSON(context?.source ?? String(value));
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for the same content, whatever the order of its keys or its escapes. Numbers keep their digits. */
export const canonicalJson = (json: string): string => JSON.stringify(JSON.parse(json, canonicalPart));
