import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { median } from './harness/statistics.ts';
import type { Options } from './options.ts';
import type { Figures, Scenario, Target } from './scenarios/scenario.ts';
import type { SystemName } from './systems/system.ts';

export interface Result {
  system: SystemName;
  /** An error where the run is void. */
  outcome: Figures | Error;
}

export function heading({ seconds, scale }: Options): string {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  const trial = scale === 1 ? '' : ` A trial: large counts and the soak are scaled by ${scale}.`;
  return (
    `${machine}, ${type()}, Node ${process.versions.node}. Each measurement publishes for ${seconds} s. ` +
    `Figures are medians, with the lowest and highest in brackets.${trial}\n`
  );
}

export function section(scenario: Scenario, results: Result[]): string {
  const valid = results.flatMap(({ system, outcome }) =>
    outcome instanceof Error ? [] : [{ system, figures: outcome }],
  );
  const valuesOf = (name: SystemName, label: string) =>
    valid.flatMap(({ system, figures }) => (system === name ? (figures[label] ?? []) : []));

  const systems = [...new Set(valid.map(({ system }) => system))];
  const labels = [...new Set(valid.flatMap(({ figures }) => Object.keys(figures)))];
  const rows = labels.map((label) => [label, ...systems.map((system) => spread(valuesOf(system, label)))]);
  const targets = scenario
    .targets((system, label) => median(valuesOf(system, label)))
    .filter(({ value }) => !Number.isNaN(value));
  const voids = results.flatMap(({ system, outcome }) =>
    outcome instanceof Error ? `A run of ${system} is void: ${outcome.message}\n` : [],
  );

  return [
    `### ${scenario.name}\n\n${scenario.title}.\n`,
    ...table(['', ...systems], rows),
    ...table(['', 'Measured', 'Target', ''], targets.map(verdict)),
    ...voids,
  ].join('\n');
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function spread(values: number[]): string {
  if (values.length < 2) return values.map(figure).join('');
  return `${figure(median(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
}

function verdict(target: Target): string[] {
  const [bound, isMet] =
    'atLeast' in target
      ? [`≥ ${target.atLeast}`, target.value >= target.atLeast]
      : [`≤ ${target.atMost}`, target.value <= target.atMost];
  return [target.name, figure(target.value), bound, isMet ? 'met' : '**missed**'];
}

function table(head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const rule = head.map((_, column) => (column === 0 ? '---' : '--:'));
  return [[head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('')];
}
