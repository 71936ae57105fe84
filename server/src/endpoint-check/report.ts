import { styleText } from 'node:util';
import type { Finding } from './findings.ts';

const colours = { pass: 'green', fail: 'red', warn: 'yellow', skip: 'dim' } as const;

/** The findings for a terminal: a line each, and the whole story of those that need attention. */
export function formatReport(findings: Finding[]): string {
  const count = (result: Finding['result']) => findings.filter((finding) => finding.result === result).length;
  const totals = `Passed ${count('pass')}, failed ${count('fail')}, warned ${count('warn')}, skipped ${count('skip')}.`;
  return [...findings.flatMap(linesOf), '', totals].join('\n');
}

function linesOf({ name, result, detail, sent, received, why, fix }: Finding): string[] {
  const headline = `${styleText(colours[result], result.toUpperCase())}  ${name.padEnd(26)} ${detail}`;
  if (result === 'pass' || result === 'skip') return [headline];
  const story = Object.entries({ Sent: sent, Received: received, Why: why, Fix: fix });
  return [headline, ...story.map(([label, text]) => `      ${`${label}:`.padEnd(10)}${text}`)];
}
