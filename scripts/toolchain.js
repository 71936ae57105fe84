// Supplies a checkout with Node and pnpm, in its cache, where the machine's own are missing or too old.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cacheDirectory, installFromCondaForge, isCheckout, runStep, say } from './programs.js';
import { remakeIfStale } from './stale.js';

const NODE = { major: 24, minor: 11 };
const PNPM_MAJOR = 12;

/** Returns the path of a new enough Node, and puts it first on PATH. */
export async function supplyNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  let node = process.execPath;
  if (major < NODE.major || (major === NODE.major && minor < NODE.minor)) {
    // What a server runs is its operator's choice, so an installed package downloads nothing.
    if (!isCheckout) {
      const needed = `Node ${NODE.major}.${NODE.minor} or later`;
      throw new Error(
        `PageDrop needs ${needed}, and this is Node ${process.versions.node}. Install a newer one.`,
      );
    }
    const prefix = await cached(`node-${NODE.major}`, (directory) => {
      say(`this is Node ${process.versions.node}; fetching Node ${NODE.major} for PageDrop's own use`);
      if (installFromCondaForge(`nodejs>=${NODE.major}.${NODE.minor},<${NODE.major + 1}`, directory)) return;
      installFromNpm(`node@${NODE.major}`, directory);
    });
    node = join(prefix, 'bin', 'node');
  }
  putOnPath(dirname(node));
  return node;
}

/** Puts the pnpm that wrote the lockfile on PATH. */
export async function supplyPnpm() {
  // Asked outside the workspace, where no setting can make pnpm install anything first.
  const { stdout } = spawnSync('pnpm', ['--version'], { cwd: '/', encoding: 'utf8' });
  if (Number.parseInt(stdout, 10) === PNPM_MAJOR) return;
  const prefix = await cached(`pnpm-${PNPM_MAJOR}`, (directory) => {
    say(`fetching pnpm ${PNPM_MAJOR} for PageDrop's own use`);
    installFromNpm(`pnpm@${PNPM_MAJOR}`, directory);
  });
  putOnPath(join(prefix, 'bin'));
}

/** @param {string} name @param {(directory: string) => void} install */
async function cached(name, install) {
  const output = join(cacheDirectory, name);
  await remakeIfStale({ output, inputs: [], lock: `${output}.lock` }, () => {
    rmSync(output, { recursive: true, force: true });
    install(output);
  });
  return output;
}

/** @param {string} spec @param {string} prefix */
function installFromNpm(spec, prefix) {
  // The flags undo settings inherited from an npm command that is running this script.
  const flags = ['--global', '--no-dry-run', '--no-json', '--no-ignore-scripts', '--loglevel=error'];
  runStep('npm', ['install', ...flags, '--prefix', prefix, spec]);
}

/** @param {string} directory */
function putOnPath(directory) {
  process.env.PATH = directory + delimiter + process.env.PATH;
}

// On a large machine, V8 would let each thread keep some 200 MB for short-lived objects, and let the rest
// of its heap grow fourfold between collections. A young generation this small is collected more cheaply by one thread.
export const NODE_FLAGS = ['--max-semi-space-size=8', '--heap-growing-percent=50', '--no-parallel-scavenge'];
