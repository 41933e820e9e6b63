import { expect } from '@playwright/test'
import { cellsOf, test, type App } from './app'
import { csv } from './ledgers'

/** Clicks something on the Overview page, and gives the answer that it leads to. */
const follow = (app: App, name: string | RegExp) => app.nextTurn(() => app.button(name).first().click())

test('a click on the overview asks a question whose answer has the same figures', async ({ app, page }) => {
  await app.visit('路网')
  await app.trySample()
  await expect(page.getByText('最新读数 2026-07-24 17:30')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
  await expect(page.getByRole('img', { name: /平均速度走势/ }).locator('canvas')).toBeVisible()
  // One detector is silent, and one is stuck.
  await expect(page.getByRole('region', { name: '沿线路况' }).getByRole('button', { name: /无数据/ })).toHaveCount(2)
  await expect(page.getByRole('region', { name: '检测器异常' })).toContainText(/13:00 起读数卡死.*09:15 起没有读数/s)
  await expect(await follow(app, /^异常检测器/)).toContainText('20 个检测器中 2 个有异常')
  await app.visit('路网')

  const worst = page.getByRole('region', { name: '最拥堵的路段' })
  const [segment, index] = [
    await worst.getByRole('button').nth(1).innerText(),
    await cellsOf(worst, 2).first().innerText(),
  ]
  await expect(await follow(app, '查看排名')).toContainText(`${segment}（${Number(index)}）`)

  await app.visit('路网')
  const events = page.getByRole('region', { name: '未解决的事件' })
  const event = await app.nextTurn(() => events.getByRole('button', { name: /事故/ }).click())
  await expect(event).toContainText('未处理')
  await expect(app.turns).toHaveCount(1)

  await app.visit('路网')
  await app.button('R2').click()
  await app.button('全天').click()
  await app.button('前一天').click()
  await expect(page.getByText(/^2026-07-23 全天平均/)).toBeVisible()
  const speed = await app
    .button(/^平均速度/)
    .locator('.figure')
    .innerText()
  const mean = await follow(app, /^平均速度/)
  await expect(mean.getByRole('paragraph').first()).toHaveText(new RegExp(`7月23日.*R2.* ${speed} km/h`))
})

test('speeds alone, with no history, make an overview that says how old it is', async ({ app, page }) => {
  const rows = [60, 60, 60, 12].flatMap((speed, i) => [
    [`2026-07-24 06:${10 + 5 * i}`, 'A1', 40],
    [`2026-07-24 06:${10 + 5 * i}`, 'A2', speed],
  ])
  await app.import(csv('速度.csv', [['时间', '路段编号', '速度'], ...rows]))
  await app.visit('路网')
  await expect(page.getByRole('alert')).toContainText('已有 2 小时没有新读数')
  await expect(page.getByText('无法与平日比较')).toBeVisible()
  const worst = page.getByRole('region', { name: '最拥堵的路段' })
  await expect(cellsOf(worst, 2)).toHaveText(['20%', '100%'])
  await expect(cellsOf(await follow(app, '查看排名'), 1)).toHaveText(['A2', 'A1'])
})

test('a template from the empty page imports as it is, and the Data page has them all', async ({ app, page }) => {
  await app.visit('路网')
  await expect(page.getByRole('heading', { name: '把检测数据拖到这里' })).toBeVisible()
  const template = await app.download(app.button('下载模板：检测器数据'))
  await app.choose(template, '选择文件')
  await expect(app.dialog).toContainText('导入完成')
  await app.button('关闭', app.dialog).click()
  await expect(page.getByText(/^最新读数/)).toBeVisible()

  await app.visit('数据')
  await app.button('导入模板').click()
  expect(await app.download(app.button('下载模板：转向流量'))).toMatch(/转向流量模板\.xlsx$/)
})
