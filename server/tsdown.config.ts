import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'tsdown';

const workers = globSync('src/**/*.worker.ts', { cwd: import.meta.dirname });

// Every file lands directly in dist/, which src/platform/paths.ts relies on.
export default defineConfig({
  entry: Object.fromEntries(['src/cli/main.ts', ...workers].map((file) => [basename(file, '.ts'), file])),
  platform: 'node',
  target: 'node24',
  fixedExtension: false,
  dts: false,
  logLevel: 'warn',
  // An installed package runs the very versions that were tested. Only native code stays outside.
  deps: {
    alwaysBundle: (id) => !id.startsWith('better-sqlite3'),
    neverBundle: ['better-sqlite3', 'pg-native'],
    onlyBundle: false,
  },
  plugins: [
    {
      // tRPC is published with its object spreads compiled into a helper that takes a tenth of a request's time.
      name: 'native-object-spread',
      transform: (code, id) =>
        id.includes('@trpc/server')
          ? code.replaceAll(/(?<!function )_objectSpread2\(/g, 'Object.assign(')
          : null,
    },
  ],
  inputOptions: { resolve: { conditionNames: ['pagedrop-source', 'node', 'default'] } },
  // V8 keeps the source in memory, at two bytes a character if a single one isn't ASCII.
  minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
  outputOptions: { keepNames: true, comments: { legal: true, annotation: false, jsdoc: false } },
});
