// The receiver kit beside what one would write without it. From the root of a checkout:
//   node --conditions=pagedrop-source server/bench/kit/main.ts [--seconds 3] [--rounds 3]
import { parseArgs } from 'node:util';
import { median } from '../harness/statistics.ts';
import { acknowledgementRate, type Design } from './acknowledgements.ts';
import { verificationRates } from './verifications.ts';

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '3' }, rounds: { type: 'string', default: '3' } },
});
const seconds = Number(values.seconds);

/** The contenders take turns, so that drift in the machine favours none. The first is the baseline. */
async function compare(title: string, contenders: Record<string, () => number | Promise<number>>) {
  const results = Object.entries(contenders).map(([name, measure]) => ({
    name,
    measure,
    rates: [] as number[],
  }));
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const { measure, rates } of results) rates.push(await measure());
  }
  console.log(`\n${title}`);
  for (const { name, rates } of results) {
    const ratio = median(rates) / median(results[0]?.rates ?? []);
    console.log(
      `  ${name.padEnd(36)}${Math.round(median(rates)).toLocaleString('en').padStart(9)}  ${ratio.toFixed(1)}x`,
    );
  }
}

for (const kibibytes of [1, 256]) {
  await compare(`Verifications a second, ${kibibytes} KiB`, verificationRates(kibibytes * 1024, seconds / 3));
}

for (const engine of ['SQLite', 'PostgreSQL'] as const) {
  const rate = (design: Design) => () => acknowledgementRate(design, engine, seconds);
  await compare(`Durable acknowledgements a second, ${engine}, 1 KiB, 64 connections`, {
    'Express, one INSERT a request': rate('plain'),
    'kit in Express, storing only': rate('express'),
    'kit on node:http, storing only': rate('http'),
    'kit on node:http, handlers running': rate('handling'),
  });
}
