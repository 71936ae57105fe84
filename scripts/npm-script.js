// Usage: npm-script.js <task> [arguments]. package.json starts it with `exec`, since the shell that
// npm puts in between would swallow signals.
import { launch } from './launch.js';

const [task, ...args] = process.argv.slice(2);
const { INIT_CWD, npm_lifecycle_event: script, npm_config_user_agent: agent } = process.env;

// `prepare` builds for `npm pack` and for an install from git. A `pnpm install` only installs.
if (script === 'prepare' && agent?.startsWith('pnpm')) process.exit();

// npm moves to the project's root, but relative paths mean what they meant to the caller.
if (INIT_CWD) process.chdir(INIT_CWD);

await launch(/** @type {import('./launch.js').Task} */ (task), args);
