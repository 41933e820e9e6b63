import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [svelte()],
  build: {
    // The pages are one chunk and ECharts another. Neither crosses a network.
    chunkSizeWarningLimit: 800,
    // build/notices reads which packages are in the bundle.
    license: { fileName: '.vite/licences.json' },
  },
  // The guide and the licence are shown from where they are kept.
  server: { fs: { allow: ['.', '../docs', '../LICENSE'] } },
  test: { include: ['src/**/*.test.ts'] },
})
