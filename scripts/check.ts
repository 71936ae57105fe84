// `npm test` runs every check, quickest first; `npm test -- lint types` runs the ones named.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { supplyChromium } from './browser.ts';
import { foreground } from './foreground.js';
import { findProgram, installFromDebian, root, say } from './programs.js';

const TYPED = ['shared', 'server', 'web', 'scripts'];
// The benchmark's dependencies, and so its types, come with the first `npm run bench`.
if (existsSync(join(root, 'server/bench/node_modules'))) TYPED.push('server/bench');

const CHECKS: Record<string, () => Promise<number>> = {
  format: () => run('oxfmt', '--check'),
  lint: () => run('oxlint', '--type-aware', '--deny-warnings'),
  types: async () => {
    let code = 0;
    for (const project of TYPED) code = (await run('tsc', '-p', project)) || code;
    return code;
  },
  unused: () => run('knip'),
  vitest: () => {
    // The manual's commands are run as they are written.
    if (!findProgram('curl')) installFromDebian('curl');
    return run('vitest', 'run');
  },
  e2e: () => {
    process.env.PAGEDROP_CHROMIUM = supplyChromium();
    return run('playwright', 'test');
  },
};

async function run(program: string, ...args: string[]): Promise<number> {
  const code = await foreground(program, args, { cwd: root });
  const wasInterrupted = code > 128;
  if (wasInterrupted) process.exit(code);
  return code;
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown) {
  say(`there is no check called ${unknown}. Choose from: ${Object.keys(CHECKS).join(', ')}`);
  process.exit(2);
}

const failed = [];
for (const [name, check] of Object.entries(CHECKS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  say(`checking ${name}`);
  if ((await check()) !== 0) failed.push(name);
}
say(failed.length > 0 ? `failed: ${failed.join(', ')}` : 'all passed');
process.exitCode = failed.length > 0 ? 1 : 0;
