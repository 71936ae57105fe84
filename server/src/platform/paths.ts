// Where the product's own files are. This module runs from src/platform/ in development and from
// dist/ once bundled; the installed package keeps the checkout's layout.
import { fileURLToPath } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };

const fromSource = import.meta.url.endsWith('.ts');
const serverRoot = new URL(fromSource ? '../../' : '../', import.meta.url);

export const version: string = manifest.version;

/** Absolute path of the built console. */
export const consoleDirectory: string = fileURLToPath(new URL('../web/dist', serverRoot));

/** The entry point of the worker thread kept as `src/workers/<name>.worker.ts`. */
export function workerUrl(name: string): URL {
  const file = fromSource ? `src/workers/${name}.worker.ts` : `dist/${name}.worker.js`;
  return new URL(file, serverRoot);
}
