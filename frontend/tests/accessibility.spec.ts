import { createRequire } from 'node:module'
import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import type Axe from 'axe-core'
import { test } from './app'

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** Runs in the page. Only colours differ between the themes, so the dark one is checked for those alone. */
async function seriousFindings() {
  const { axe } = window as unknown as { axe: typeof Axe }
  const findings: string[] = []
  for (const theme of ['dark', 'light']) {
    document.documentElement.dataset.theme = theme
    const runOnly = theme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined
    const { violations } = await axe.run({ resultTypes: ['violations'], ...(runOnly && { runOnly }) })
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        findings.push(
          ...nodes.map(({ html, any }) => `${theme}, ${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`),
        )
  }
  return findings
}

test('no page has a serious accessibility finding, in either theme', async ({ app, page }) => {
  test.slow()
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.evaluate(axeSource)
  const main = page.getByRole('main')
  const check = async (what: string) => {
    await expect(page.getByText('正在读取…')).toHaveCount(0)
    expect.soft(await page.evaluate(seriousFindings), what).toEqual([])
  }

  await expect(page.getByRole('heading', { name: '欢迎使用路证' })).toBeVisible()
  await check('the first launch')
  await app.trySample()
  await app.nextTurn(() => page.getByRole('group', { name: '可以这样问' }).getByRole('button').first().click())
  await check('an answer, two clicks later')
  await app.button('新对话').click()
  await app.ask('G6京藏高速出京方向K52+300，两车追尾，1人受伤，占用1条车道。')
  await app.button('新对话').click()
  await app.ask('生成6月的执法月报')
  await app.button('打开并编辑').click()
  await expect(main).toContainText('第 1 版')

  const opened: Record<string, string | RegExp> = { 照片: 'P001', 事件: 'K52+300', 追溯: 'K52+300' }
  for (const name of await page.getByRole('navigation').locator('.page').allInnerTexts()) {
    await app.visit(name)
    await check(name)
    if (!opened[name]) continue
    await page.getByText(opened[name]).first().click()
    await check(`${name}, with one open`)
  }
  await app.button('工作区').click()
  await check('the workspace')
  for (const key of ['F1', 'F2']) {
    await page.keyboard.press(key)
    await expect(app.dialog).toBeVisible()
    await check(key)
  }
})
