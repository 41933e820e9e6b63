import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { test } from './app'

const ledger = (name: string, rows: string[]) => ({ name, text: ['案件编号,发现时间,执法单位', ...rows].join('\n') })

test('a trace becomes a case, fails when the data changes, and opens its trace', async ({ app, page }) => {
  await app.import(ledger('一.csv', ['A1,2026-06-01,一大队', 'A2,2026-06-02,二大队']))
  await app.ask('上个月有多少案件')
  await app.visit('追溯')
  await app.button('上个月有多少案件').click()
  await app.button('存为用例').click()
  await expect(page.getByText(/^已存为用例/)).toBeVisible()

  const run = async () => {
    await app.visit('评测')
    await app.button('新的评测').click()
    await app.button('全不选', page.getByRole('group', { name: '内置用例' })).click()
    await app.button('评测 1 个用例').click()
  }
  await run()
  await expect(page.getByText('全部通过。')).toBeVisible()
  await expect(app.button(/^答对/)).toContainText('1/1')
  await expect(app.button(/^安全拒答/)).toContainText('不适用')

  await app.visit('问答')
  await app.drop(await app.write(ledger('二.csv', ['A3,2026-06-03,一大队'])))
  await expect(async () => expect(await app.ask('6月案件数')).toContainText('3', { timeout: 500 })).toPass()
  await run()
  const cases = page.getByRole('table', { name: '用例' })
  await expect(cases).toContainText('结果应为“2”，实为“3”。')
  await app.button('上个月有多少案件', cases).click()
  await expect(page.getByRole('button', { name: /查询数据/ })).toBeVisible()
  await app.button('返回').click()
  await expect(app.button('上个月有多少案件', cases)).toBeFocused()

  await page.getByRole('combobox', { name: '与另一次比较…' }).selectOption({ index: 1 })
  const changes = page.getByRole('table', { name: /^结果有变化的用例/ })
  await expect(changes).toContainText(/变差.*答对.*答错/s)
  await app.button('上个月有多少案件', changes).click()
  await expect(page.getByText('own/', { exact: false }).last()).toBeVisible()

  const folder = join(app.desk, '..', 'own', 'evals')
  const file = join(folder, (await readdir(folder))[0]!)
  await writeFile(file, (await readFile(file, 'utf8')).replace('status:', 'state:'))
  await app.visit('问答')
  await app.visit('评测')
  await app.button('新的评测').click()
  await expect(page.getByRole('alert')).toContainText(/未被采用：第 \d+ 行/)
})
