// Serves from source: the server restarts when a file changes, and Vite serves the console on a port of its own.
import { join } from 'node:path';
import { foreground } from './foreground.js';
import { root } from './programs.js';

const stop = new AbortController();
const { signal } = stop;
const web = join(root, 'web');
const main = join(root, 'server/src/cli/main.ts');
const paths = ['server/src', 'shared/src'].map((path) => `--watch-path=${join(root, path)}`);
// While this is set, Node makes worker threads post messages of its own among the server's.
const unset = '--import=data:text/javascript,delete process.env.WATCH_REPORT_DEPENDENCIES';
const watch = [...paths, unset, '--watch-preserve-output', '--conditions=pagedrop-source'];

process.exitCode = await Promise.race([
  foreground(process.execPath, [...watch, main, 'serve', ...process.argv.slice(2)], { signal }),
  foreground(join(web, 'node_modules/.bin/vite'), ['--clearScreen=false', '--logLevel=info'], {
    cwd: web,
    signal,
  }),
]);
stop.abort();
