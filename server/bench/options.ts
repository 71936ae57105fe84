import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { SCENARIOS } from './scenarios/index.ts';
import type { Scenario } from './scenarios/scenario.ts';
import { SYSTEMS, type SystemName } from './systems/system.ts';

export interface Options {
  scenarios: Scenario[];
  systems?: SystemName[];
  rounds?: number;
  seconds: number;
  scale: number;
  profile?: string;
}

export function readOptions(): Options {
  const names = SCENARIOS.map(({ name }) => name);
  const command = new Command('npm run bench --')
    .description('Measures PageDrop beside its peers. Progress goes to stderr, and Markdown to stdout.')
    .argument('[scenarios]', 'comma-separated (default: all but soak)', listOf(names))
    .option('--systems <names>', `comma-separated, from ${SYSTEMS.join(', ')}`, listOf(SYSTEMS))
    .option('--rounds <n>', 'runs of each system (default: 3, or 1 for the long scenarios)', upTo(100))
    .option('--seconds <n>', 'how long one measurement publishes', upTo(300), 3)
    .option('--scale <fraction>', 'shrinks the large counts and the soak, for a trial', upTo(1), 1)
    .option('--profile <directory>', 'writes CPU profiles of PageDrop there, and sums them up', (path) =>
      resolve(path),
    )
    .addHelpText(
      'after',
      `\nScenarios:\n${SCENARIOS.map((s) => `  ${s.name.padEnd(15)}${s.title}`).join('\n')}`,
    )
    .showHelpAfterError()
    .parse();

  const [chosen] = command.processedArgs as [string[] | undefined];
  const scenarios = SCENARIOS.filter(({ name, optional }) => chosen?.includes(name) ?? !optional);
  return { ...command.opts<Omit<Options, 'scenarios'>>(), scenarios };
}

function listOf(choices: readonly string[]) {
  return (text: string) => {
    const items = text.split(',').map((item) => item.trim());
    if (items.every((item) => choices.includes(item))) return items;
    throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
  };
}

function upTo(limit: number) {
  return (text: string) => {
    if (Number(text) > 0 && Number(text) <= limit) return Number(text);
    throw new InvalidArgumentError(`Give a number above 0, and at most ${limit}.`);
  };
}
