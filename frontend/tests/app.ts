import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { test as base, expect, type Locator, type Page } from '@playwright/test'
import { strFromU8, unzipSync } from 'fflate'
import type { Sheet } from './ledgers'

/** The page, as a user works it. */
export class App {
  constructor(
    readonly page: Page,
    /** The folder of the user's files. */
    readonly desk: string,
  ) {}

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

  /** Goes to a page by the rail. */
  async visit(name: string) {
    await this.button(name, this.page.getByRole('navigation')).click()
  }

  /** Clicks a button, and answers its dialog with a file or with the path of a folder. */
  async choose(choice: Sheet | string, button = '导入文件') {
    const chooser = this.page.waitForEvent('filechooser')
    await this.button(button).click()
    await (
      await chooser
    ).setFiles(
      typeof choice === 'string'
        ? choice
        : { name: choice.name, mimeType: 'text/plain', buffer: Buffer.from(choice.text) },
    )
  }

  /** Drags files and folders on disk over the page, and lets go. */
  async drop(...files: string[]) {
    const input = await this.page.context().newCDPSession(this.page)
    const drag = { x: 700, y: 300, data: { items: [], files, dragOperationsMask: 1 } }
    await expect(this.page.getByRole('main')).toBeVisible()
    await input.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag })
    await input.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag })
    await expect(this.page.getByText(/^松开即可/)).toBeVisible()
    await input.send('Input.dispatchDragEvent', { type: 'drop', ...drag })
  }

  /** Writes a file where the user can pick it, and gives its path. Its name may hold folders. */
  async write({ name, text }: Sheet) {
    const path = join(this.desk, name)
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text)
    return path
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
    await expect(turn).toContainText(/调用模型.* · |model calls? · /)
    return turn
  }

  /** Opens the sample from an empty page. It is imported first, which takes a while. */
  async trySample() {
    await this.button('先用示例数据试试').click()
    await expect(this.page.getByText(/^示例数据 · /)).toBeVisible({ timeout: 60_000 })
  }

  /** Clicks a button that saves a file, and gives the file's path on the desk. */
  async download(button: Locator) {
    const saving = this.page.waitForEvent('download')
    await button.click()
    const download = await saving
    const path = join(this.desk, download.suggestedFilename())
    await download.saveAs(path)
    return path
  }

  /** Clicks the export button, and gives all the XML of the workbook. */
  async export(within: Locator) {
    const path = await this.download(this.button('导出 Excel', within))
    expect(path).toMatch(/\.xlsx$/)
    const parts = unzipSync(await readFile(path))
    return Object.values(parts)
      .map((part) => strFromU8(part))
      .join('')
  }
}

/** The cells of one column of a table, counting from 1. */
export const cellsOf = (table: Locator, column: number) => table.locator(`tbody td:nth-child(${column})`)

/** Each test has its own server and workspaces. It fails if the page throws, logs an error or leaves its origin. */
export const test = base.extend<{ app: App; environment: Record<string, string> }>({
  environment: [{}, { option: true }],
  app: async ({ page, environment }, use) => {
    const binary = process.env.LUZHENG_BINARY
    if (!binary) throw new Error('Set LUZHENG_BINARY to a luzheng that was built after `npm run build`.')
    const folder = await mkdtemp(join(tmpdir(), 'luzheng-browser-'))
    const server = spawn(binary, ['--json', 'serve', '--addr', '127.0.0.1:0'], {
      stdio: ['ignore', 'pipe', 'inherit'],
      env: {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('LUZHENG_'))),
        LUZHENG_WORKSPACE: join(folder, 'own'),
        LUZHENG_SAMPLE_WORKSPACE: join(folder, 'sample'),
        XDG_CONFIG_HOME: folder,
        LUZHENG_NOW: '2026-07-24T09:00',
        DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(folder, 'no-keyring')}`,
        ...environment,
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
      // Dialogs are intercepted only once a listener has reached the browser, which a quick click can beat.
      page.on('filechooser', () => {})
      await page.goto(`${url}/#token=${token}`)
      await use(new App(page, join(folder, 'desk')))
      expect(faults).toEqual([])
    } finally {
      server.kill()
      await closed
      await rm(folder, { recursive: true })
    }
  },
})
