import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { defineConfig } from '@playwright/test'

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? []
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  const found = process.env.LUZHENG_CHROMIUM || candidates.find((path) => existsSync(path))
  if (!found) throw new Error('The browser tests need Chromium: put it on PATH, or set LUZHENG_CHROMIUM.')
  return found
}

export default defineConfig({
  testDir: 'tests',
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
})
