export const headerLines = (headers: Record<string, string>): string =>
  Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');

const HEADER = /^[\s<>]*(?:-H\s+)?["']?([\w-]+)["']?\s*:\s*["']?(.*?)["']?\s*[,\\]?\s*$/;

/** Reads headers as people paste them: from a request, a log's JSON or a curl command. Names come out in lower case. */
export function parseHeaderLines(text: string): Record<string, string> {
  const lines = text.replace(/^\s*\{|\}\s*$/g, '').split(/\n|(?<=["']),\s*(?=["'])/);
  const found = lines.map((line) => HEADER.exec(line)).filter((match) => match !== null);
  return Object.fromEntries(found.map(([, name = '', value = '']) => [name.toLowerCase(), value]));
}
