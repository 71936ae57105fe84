import { say } from '../../scripts/programs.js';
import { measure } from './measure.ts';
import { readOptions } from './options.ts';
import { figure, heading, type Result, section } from './report.ts';
import { isPageDrop } from './systems/system.ts';

// Exiting, unlike dying of the signal, stops the servers and removes their data.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

const options = readOptions();
let anyVoid = false;
console.log(heading(options));

for (const scenario of options.scenarios) {
  const systems = (options.systems ?? scenario.systems).filter(
    (name) => 'onAny' in scenario || isPageDrop(name),
  );
  const rounds = options.rounds ?? (scenario.slow ? 1 : 3);
  const results: Result[] = [];

  for (let round = 0; round < rounds; round++) {
    // The systems take turns, each round from another start, so that drift in the machine favours none.
    for (const system of systems.map((_, index) => systems[(index + round) % systems.length]!)) {
      const outcome = await measure(scenario, system, options).catch((error: Error) => error);
      anyVoid ||= outcome instanceof Error;
      results.push({ system, outcome });
      say(`${scenario.name}, round ${round + 1}, ${system}: ${describe(outcome)}`);
    }
  }
  if (results.length > 0) console.log(section(scenario, results));
}
process.exit(anyVoid ? 1 : 0);

function describe(outcome: Result['outcome']): string {
  if (outcome instanceof Error) return `void, as ${outcome.message}`;
  return Object.entries(outcome)
    .map(([label, value]) => `${label} ${figure(value)}`)
    .join('; ');
}
