const QUOTE = 0x22;
const COLON = 0x3a;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
// Setting this bit turns square brackets into curly ones.
export const opens = (code: number): boolean => (code | 0x20) === 0x7b;
export const closes = (code: number): boolean => (code | 0x20) === 0x7d;

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}

export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function countKeys(value: unknown): number {
  if (!isContainer(value)) return 0;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item);
  else for (const key in value) count += 1 + countKeys(value[key]);
  return count;
}

/** The path of the first key that an object in this valid JSON has twice. `parsed` is what the text parsed to. */
export function repeatedKey(text: string, parsed: unknown): string[] | undefined {
  // Nearly always there is none, and counting shows that quickly.
  let colons = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at);
    else if (code === COLON) colons++;
  }
  if (colons === countKeys(parsed)) return undefined;

  const open: { keys: Set<string>; step: string | number }[] = [];
  let lastString = '';
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const holder = open.at(-1)!;
    if (code === QUOTE) lastString = text.slice(at, (at = endOfString(text, at)) + 1);
    else if (opens(code)) open.push({ keys: new Set(), step: 0 });
    else if (closes(code)) open.pop();
    else if (code === COMMA && typeof holder.step === 'number') holder.step++;
    else if (code === COLON) {
      const key = (holder.step = JSON.parse(lastString) as string);
      if (holder.keys.has(key)) return open.map(({ step }) => String(step));
      holder.keys.add(key);
    }
  }
  return undefined;
}
