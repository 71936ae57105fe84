import { globSync, readFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename, join } from 'node:path';

/** For each CPU profile in the directory (one a thread), the functions with the most time of their own. */
export function summarizeProfiles(directory: string): string {
  return globSync(join(directory, '*.cpuprofile'))
    .map((file) => [file, ...hottest(JSON.parse(readFileSync(file, 'utf8')) as Profiler.Profile)].join('\n'))
    .join('\n');
}

function hottest({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile): string[] {
  const names = new Map(
    nodes.map(({ id, callFrame: { functionName, url, lineNumber } }) => {
      const place = url && ` ${basename(url)}:${lineNumber + 1}`;
      return [id, (functionName || '(anonymous)') + place];
    }),
  );
  const microseconds = new Map<string, number>();
  samples.forEach((id, index) => {
    const name = names.get(id)!;
    microseconds.set(name, (microseconds.get(name) ?? 0) + timeDeltas[index]!);
  });
  return [...microseconds]
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, 30)
    .map(([name, time]) => `${(time / 1000).toFixed(0).padStart(7)} ms  ${name}`);
}
