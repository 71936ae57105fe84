// The launcher behind the npm scripts and the `pagedrop` command. It and all that it imports are
// plain JavaScript without dependencies, because they run on whatever Node the machine has.
import { join } from 'node:path';
import { foreground } from './foreground.js';
import { isCheckout, root, say } from './programs.js';
import { NODE_FLAGS, supplyNode } from './toolchain.js';
import { build, install } from './workspace.js';

/** @satisfies {Record<string, { prepare: () => Promise<void>, entry?: string }>} */
const TASKS = {
  pagedrop: { prepare: build, entry: 'server/dist/main.js' },
  build: { prepare: build, entry: undefined },
  test: { prepare: build, entry: 'scripts/check.ts' },
  dev: { prepare: build, entry: 'scripts/dev.ts' },
  bench: {
    prepare: () => build().then(() => install(join(root, 'server/bench'))),
    entry: 'server/bench/main.ts',
  },
};

/** @typedef {keyof typeof TASKS} Task */

/** @param {Task} task @param {string[]} args */
export async function launch(task, args) {
  const { prepare, entry } = TASKS[task];
  let node;
  try {
    node = await supplyNode();
    if (isCheckout) await prepare();
  } catch (error) {
    say(`could not get ready. ${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  }
  if (!entry) return;

  const command = [...(task === 'pagedrop' ? NODE_FLAGS : []), join(root, entry), ...args];
  // Where it can, the task takes over this very process, so a supervisor sees no middleman.
  process.execve?.(node, [node, ...command], process.env);
  process.exitCode = await foreground(node, command);
}
