import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/*/index.ts', 'src/signing/hmac-{node,portable}.ts'],
  dts: true,
  fixedExtension: false,
  // Left for the consumer's runtime or bundler to resolve, so that one build serves Node and browsers.
  deps: { neverBundle: ['#hmac'] },
});
