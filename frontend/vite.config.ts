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
  test: { include: ['src/**/*.test.ts'] },
})
