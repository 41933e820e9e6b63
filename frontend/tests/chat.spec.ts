import { expect } from '@playwright/test'
import { cellsOf, test } from './app'
import { ledger, markup, units } from './ledgers'

const tie = '2026 年 7 月 23 日哪个支队案件最多？请列出各支队数量。'

test.beforeEach(async ({ app }) => {
  await app.import(ledger)
})

test('a tie names every leader, with its reading, chart, table and SQL', async ({ app }) => {
  const turn = await app.ask(tie)
  const lead = turn.getByRole('paragraph').first()
  await expect(lead).toContainText(units.tongzhou)
  await expect(lead).toContainText(units.miyun)
  await expect(lead).not.toContainText(units.changping)
  await expect(turn.getByRole('group', { name: '问题理解为' })).toContainText('23')
  await expect(turn.getByRole('img').locator('canvas')).toBeVisible()
  await expect(cellsOf(turn, 2)).toHaveText(['4', '4', '2'])

  await expect(turn.locator('pre')).toBeHidden()
  await app.button('SQL', turn).click()
  await expect(turn.locator('pre')).toContainText(/select/i)

  const heading = turn.getByRole('columnheader').last().getByRole('button')
  await heading.click()
  await heading.click()
  await expect(cellsOf(turn, 2)).toHaveText(['2', '4', '4'])
  expect(await app.export(turn)).toContain(units.miyun)
})

test('a follow-up and an edited chip each give a new turn, and a reload keeps them', async ({ app, page }) => {
  await app.ask(tie)
  const followUp = await app.ask('那7月22日呢')
  await expect(cellsOf(followUp, 2)).toHaveText(['5', '2', '1'])

  const changed = await app.nextTurn(async () => {
    await app.button(/^修改 .*22/, followUp).click()
    await app.dialog.getByPlaceholder(/直接输入/).fill('2026年7月')
    await app.button('应用').click()
  })
  await expect(cellsOf(changed, 2)).toHaveText(['7', '6', '5'])

  const widened = await app.nextTurn(() => app.button(/^去掉 .*2026/, changed).click())
  await expect(cellsOf(widened, 2)).toHaveText(['1,187', '7', '6'])

  await page.reload()
  await expect(app.turns).toHaveCount(4)
  await expect(cellsOf(widened, 2)).toHaveText(['1,187', '7', '6'])
  await expect(app.question).toBeFocused()
})

test('a figure and its bar open the rows behind them', async ({ app, page }) => {
  const turn = await app.ask(tie)
  const figure = app.button(new RegExp(`^${units.changping}`), turn)
  const panel = page.getByRole('complementary', { name: '原始记录' })
  await figure.click()
  await expect(cellsOf(panel, 2)).toHaveText(['A0009', 'A0010'])
  const workbook = await app.export(panel)
  expect(workbook).toContain('A0010')
  expect(workbook).not.toContain('A0008')

  await page.keyboard.press('Escape')
  await expect(panel).toBeHidden()
  await expect(figure).toBeFocused()

  await turn.getByRole('img').click()
  await expect(panel.getByRole('status')).toHaveText('第 1–4 行，共 4 行')
})

test('an unknown condition is marked and never answered', async ({ app }) => {
  const turn = await app.ask('7月23日下雨天有多少案件')
  await expect(turn).toContainText('需要确认')
  await expect(turn.locator('mark')).toContainText('雨')
  await expect(turn.getByRole('definition')).toHaveCount(0)

  const next = await app.nextTurn(() =>
    turn.getByRole('group', { name: '可以改问' }).getByRole('button').first().click(),
  )
  await expect(next.getByRole('group', { name: '问题理解为' })).toBeVisible()
})

test('markup in a cell stays text in the sentence, the table and the tooltip', async ({ app }) => {
  const turn = await app.ask('昌平执法队7月23日哪种案件类型最多')
  await expect(turn.getByRole('paragraph').first()).toContainText(markup)

  const types = await app.ask('7月23日各案件类型的案件数')
  await expect(cellsOf(types, 1)).toHaveText(['超限运输', markup])
  const chart = types.getByRole('img')
  await expect(chart.locator('canvas')).toBeVisible()
  await chart.hover({ position: { x: 220, y: 46 } })
  await expect(chart).toContainText(markup)
  await expect(app.turns.locator('b, a, em')).toHaveCount(0)
})

test('one record is a list of fields, and a long list draws only the rows in view', async ({ app }) => {
  const one = await app.ask('案件编号A0011的详情')
  await expect(one.getByRole('definition').filter({ hasText: '110 元' })).toBeVisible()

  const all = await app.ask('列出所有案件')
  await expect(all.getByRole('table')).toHaveAttribute('aria-rowcount', '1001')
  expect(await all.getByRole('row').count()).toBeLessThan(50)
  await all.getByRole('table').evaluate((table) => table.parentElement?.scrollTo(0, table.clientHeight))
  await expect(app.button('第 1,000 条记录', all)).toBeVisible()
  await app.button('查看全部 1,200 行').click()
  await expect(app.page.getByRole('complementary')).toContainText('共 1,200 行')
})

test('Enter sends, but not with Shift or while an input method composes', async ({ app }) => {
  await expect(app.question).toBeFocused()
  await app.question.fill('一共有多少案件')
  await app.question.dispatchEvent('keydown', { key: 'Enter', isComposing: true })
  await app.question.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 })
  await app.question.press('Shift+Enter')
  await expect(app.question).toHaveValue('一共有多少案件\n')

  const turn = await app.nextTurn(() => app.question.press('Enter'))
  await expect(turn.getByRole('definition')).toContainText('1,200')
  await expect(app.turns).toHaveCount(1)
})

test('conversations are kept apart, renamed and deleted', async ({ app, page }) => {
  const list = page.getByRole('list', { name: '对话' })
  await app.ask('一共有多少案件')
  await app.button('新对话').click()
  await app.nextTurn(() => page.getByRole('group', { name: '可以这样问' }).getByRole('button').first().click())
  await expect(list.getByRole('listitem')).toHaveCount(2)

  await app.button('一共有多少案件', list).click()
  await expect(app.turns).toHaveText([/1,200/])
  await app.button('重命名“一共有多少案件”').click()
  await page.keyboard.insertText('月报')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('月报')

  await app.button('月报', list).hover()
  await app.button('删除“月报”').click()
  await app.button('删除', app.dialog).click()
  await expect(list.getByRole('listitem')).toHaveCount(1)
  await expect(app.turns).toHaveCount(0)
})

test('a long conversation holds back its earlier turns and draws few charts', async ({ app, page }) => {
  for (let day = 1; day <= 14; day++) {
    await app.question.fill(`7月${day}日以来各支队案件数`)
    await app.question.press('Enter')
    await expect(app.turns.last()).toHaveText(new RegExp(`7月${day}日以来.*未调用模型`, 's'))
  }
  await expect(app.turns).toHaveCount(12)
  await app.button(/^显示更早/).click()
  await expect(app.turns).toHaveCount(14)
  await expect(app.turns.nth(2)).toBeInViewport()
  await expect(app.turns.nth(2).locator('canvas')).toBeVisible()
  await expect(page.locator('article:last-child canvas')).toHaveCount(0)
  await expect(app.button(/^显示更早/)).toHaveCount(0)

  await page.reload()
  await expect(app.turns).toHaveCount(4)
  await app.button(/^显示更早/).dblclick()
  await expect(app.turns).toHaveCount(14)
  await expect(app.turns.first()).toContainText('7月1日以来')
})

test('English and the dark theme last over a reload, and answers follow the language', async ({ app, page }) => {
  await app.button('切换到深色').click()
  await app.button('Switch to English').click()
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect(page.locator('html')).toHaveAttribute('lang', 'en')

  const turn = await app.ask('How many cases are there?')
  await expect(turn.getByRole('paragraph').first()).toHaveText(/[a-z].*1,200|1,200.*[a-z]/)
  await expect(turn.getByRole('group', { name: 'Read as' })).toBeVisible()
})
