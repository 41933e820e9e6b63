import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [svelte()],
  build: {
    // ECharts is one large chunk, loaded on first use.
    chunkSizeWarningLimit: 700,
    // build/notices reads which packages are in the bundle.
    license: { fileName: '.vite/licences.json' },
  },
  // The guide and the licence are shown from where they are kept.
  server: { fs: { allow: ['.', '../docs', '../LICENSE'] } },
  test: { include: ['src/**/*.test.ts'] },
})
