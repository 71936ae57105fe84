import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { manual } from './plugins/manual.ts';

const server = { target: `http://127.0.0.1:${process.env.PORT ?? 3000}` };

export default defineConfig({
  logLevel: 'warn',
  plugins: [react(), manual(), compression({ algorithms: ['brotliCompress', 'gzip'] })],
  resolve: { conditions: ['pagedrop-source', ...defaultClientConditions] },
  // The content security policy allows no fonts in data: URLs.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 700 },
  server: { proxy: { '^/(api|s)/': server } },
});
