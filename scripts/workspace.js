// Brings a checkout's dependencies and builds up to date. Node 24 must be on PATH.
import { join } from 'node:path';
import { cacheDirectory, root, runStep, say } from './programs.js';
import { remakeIfStale } from './stale.js';
import { supplyPnpm } from './toolchain.js';

const lock = join(cacheDirectory, 'workspace.lock');

/** What each package's `dist` is made from, besides the lockfile and the compiler settings. */
const SOURCES = {
  shared: ['shared'],
  server: ['server/src', 'server/package.json', 'server/tsdown.config.ts', 'shared', 'package.json'],
  web: ['web', 'shared', 'docs'],
};

/** @param {string} [workspace] */
export async function install(workspace = root) {
  const inputs = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'].map((name) => join(workspace, name));
  await remakeIfStale({ output: join(workspace, 'node_modules'), inputs, lock }, async () => {
    await supplyPnpm();
    say('installing dependencies');
    runStep('pnpm', ['install', '--frozen-lockfile', '--ignore-scripts', '--yes', '--reporter=append-only'], {
      cwd: workspace,
      env: { ...process.env, NODE_ENV: 'development' },
    });
  });
}

export async function build() {
  await install();
  for (const [name, sources] of Object.entries(SOURCES)) {
    const inputs = [...sources, 'pnpm-lock.yaml', 'tsconfig.base.json'].map((path) => join(root, path));
    await remakeIfStale({ output: join(root, name, 'dist'), inputs, lock }, () => {
      say(`building ${name}`);
      runStep('node', ['--run', 'build'], {
        cwd: join(root, name),
        env: { ...process.env, NODE_ENV: 'production' },
      });
    });
  }
}
