// Serves from source. The server restarts, and the console is rebuilt, when a file changes.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { foreground } from './foreground.js';
import { root } from './programs.js';

const stop = new AbortController();
const web = join(root, 'web');
const main = join(root, 'server/src/cli/main.ts');
const watch = ['--watch', '--watch-preserve-output', '--conditions=pagedrop-source'];

mkdirSync(join(web, 'dist'), { recursive: true });
const watchers = [
  foreground(process.execPath, [...watch, main, 'serve', ...process.argv.slice(2)], { signal: stop.signal }),
  foreground(join(web, 'node_modules/.bin/vite'), ['build', '--watch'], { cwd: web, signal: stop.signal }),
];
process.exitCode = await Promise.race(watchers);
stop.abort();
