import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { test as base, expect, type Locator, type Page } from '@playwright/test'
import { strFromU8, unzipSync } from 'fflate'
import type { Sheet } from './ledgers'

/** The page, as a user works it. */
export class App {
  constructor(readonly page: Page) {}

  get question() {
    return this.page.getByRole('textbox', { name: /^(问题|Question)$/ })
  }

  get turns() {
    return this.page.getByRole('article')
  }

  get dialog() {
    return this.page.getByRole('dialog')
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true })
  }

  async choose(sheet: Sheet) {
    const chooser = this.page.waitForEvent('filechooser')
    await this.button('导入文件').click()
    await (await chooser).setFiles({ name: sheet.name, mimeType: 'text/csv', buffer: Buffer.from(sheet.text) })
  }

  /** Imports from the Chat page, and gives the summary. */
  async import(sheet: Sheet) {
    await this.choose(sheet)
    const summary = this.page.getByRole('region', { name: '导入文件' })
    await expect(summary.getByRole('heading', { name: '导入完成' })).toBeVisible()
    return summary
  }

  async ask(question: string) {
    return this.nextTurn(async () => {
      await this.question.fill(question)
      await this.question.press('Enter')
    })
  }

  /** Does something that adds a turn, and gives that turn once it is answered. */
  async nextTurn(action: () => Promise<unknown>) {
    const turn = this.turns.nth(await this.turns.count())
    await action()
    await expect(turn).toContainText(/未调用模型|No model call/)
    return turn
  }

  /** Clicks the export button, and gives all the XML of the workbook. */
  async export(within: Locator) {
    const saving = this.page.waitForEvent('download')
    await this.button('导出 Excel', within).click()
    const download = await saving
    expect(download.suggestedFilename()).toMatch(/\.xlsx$/)
    const parts = unzipSync(await readFile(await download.path()))
    return Object.values(parts)
      .map((part) => strFromU8(part))
      .join('')
  }
}

/** The cells of one column of a table, counting from 1. */
export const cellsOf = (table: Locator, column: number) => table.locator(`tbody td:nth-child(${column})`)

/** Each test has its own server and workspaces. It fails if the page throws, logs an error or leaves its origin. */
export const test = base.extend<{ app: App }>({
  app: async ({ page }, use) => {
    const binary = process.env.LUZHENG_BINARY
    if (!binary) throw new Error('Set LUZHENG_BINARY to a luzheng that was built after `npm run build`.')
    const folder = await mkdtemp(join(tmpdir(), 'luzheng-browser-'))
    const server = spawn(binary, ['--json', 'serve', '--addr', '127.0.0.1:0'], {
      stdio: ['ignore', 'pipe', 'inherit'],
      env: {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('LUZHENG_'))),
        LUZHENG_WORKSPACE: join(folder, 'own'),
        LUZHENG_SAMPLE_WORKSPACE: join(folder, 'sample'),
        LUZHENG_NOW: '2026-07-24T09:00',
      },
    })
    const closed = once(server, 'close')
    try {
      const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), closed])
      const { url, token } = JSON.parse(String(line)) as { url?: string; token?: string }
      if (!url) throw new Error(`The server did not start: ${line}`)

      const faults: string[] = []
      page.on('pageerror', (error) => faults.push(error.message))
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
      page.on('request', (request) => new URL(request.url()).origin !== url && faults.push(request.url()))
      await page.goto(`${url}/#token=${token}`)
      await use(new App(page))
      expect(faults).toEqual([])
    } finally {
      server.kill()
      await closed
      await rm(folder, { recursive: true })
    }
  },
})
