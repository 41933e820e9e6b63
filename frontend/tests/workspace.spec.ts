import { readdir } from 'node:fs/promises'
import { expect } from '@playwright/test'
import { test } from './app'
import { ledger, units } from './ledgers'

test('conversations are searched, a backup brings back what was there, and another folder opens', async ({
  app,
  page,
}) => {
  await app.import(ledger)
  await app.ask('2026 年 7 月 23 日哪个支队案件最多')
  await app.button('新对话').click()
  await app.ask('一共有多少案件')

  await page.keyboard.press('Control+0')
  await app.button('工作区').click()
  await app.button('备份').click()
  await expect(page.getByText(/^已备份到 .*backups/)).toBeVisible()
  await app.button('体检').click()
  await expect(page.getByText('没有发现问题。')).toBeVisible()

  await page.keyboard.press('Control+k')
  await expect(page.getByRole('searchbox')).toBeFocused()
  await page.keyboard.insertText(units.miyun)
  const found = page.getByRole('list', { name: '搜索结果' }).getByRole('button')
  await expect(found).toHaveCount(1)
  await found.click()
  await expect(app.turns).toContainText('哪个支队案件最多')
  await app.ask('那7月呢')

  await app.visit('设置')
  await app.button('从备份恢复').click()
  await app.button(/^恢复 luzheng-/).click()
  await expect(app.dialog.last()).toContainText('备份之后的改动将不再显示')
  await app.button('替换并恢复').click()
  await expect(page.getByText(/^已恢复。原有内容保存在/)).toBeVisible()
  await app.visit('问答')
  await expect(app.turns).toHaveCount(1)

  await app.write(ledger)
  await app.button('我的工作区').click()
  await page.getByRole('textbox', { name: '文件夹的完整路径' }).fill(app.desk)
  await page.keyboard.press('Enter')
  await expect(app.dialog.last()).toContainText('已有其他文件')
  expect(await readdir(app.desk)).toEqual([ledger.name])
  await app.button('新建').click()
  await expect(page.getByRole('heading', { name: '欢迎使用路证' })).toBeVisible()
  await app.button('路证工作区').click()
  await app.button('打开 我的工作区').click()
  await expect(app.turns).toHaveCount(1)

  await app.button('帮助').click()
  await app.button('使用指南').click()
  await expect(app.dialog.getByRole('heading', { name: '查台账' })).toBeAttached()
})
