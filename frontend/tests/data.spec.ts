import { expect } from '@playwright/test'
import { cellsOf, test } from './app'
import { csv, header, ledger, patrols, units } from './ledgers'

test('rows are paged, sorted, searched, filtered and exported', async ({ app, page }) => {
  await app.import(ledger)
  await app.button('在数据页查看').click()
  const rows = page.getByRole('tabpanel')
  const range = rows.getByRole('status')
  const numbers = cellsOf(rows, 2)

  await app.button('下一页').click()
  await expect(range).toHaveText('第 101–200 行，共 1,200 行')
  await app.button('罚款金额（元）').click()
  await expect(range).toHaveText('第 1–100 行，共 1,200 行')
  await expect(numbers.first()).toHaveText('A1200')

  await rows.getByRole('searchbox').fill('损坏')
  await expect(range).toContainText('共 8 行')
  await app.button('筛选 执法单位').click()
  await app.dialog.getByLabel(units.changping).check()
  await app.button('应用').click()
  await expect(range).toContainText('共 5 行')
  await app.button('筛选 罚款金额').click()
  await app.dialog.getByLabel('不低于').fill('170')
  await page.keyboard.press('Enter')
  await expect(numbers).toHaveText(['A0018', 'A0017'])

  const workbook = await app.export(rows)
  expect(workbook).toContain('A0017')
  expect(workbook).not.toContain('A0016')

  await app.button(/^去掉 罚款金额/).click()
  await expect(range).toContainText('共 5 行')
  await app.button('第 1 条记录').click()
  await expect(app.dialog).toContainText('180 元')
})

test('repeats are set aside and variants merged, and both are taken back', async ({ app, page }) => {
  await app.import(patrols)
  await app.button('在数据页查看').click()
  await page.getByRole('tab', { name: '数据检查' }).click()
  await expect(page.getByRole('region', { name: '数据缺口' })).toContainText('2026-03-01 至 2026-03-31')

  await app.button('排除重复行').click()
  await expect(page.getByRole('main')).toContainText('597 行')
  await app.button('重新计入').click()
  await expect(page.getByRole('main')).toContainText('600 行')

  const merged = page.getByRole('region', { name: '已合并的写法' })
  await app.button('合并为“北向”').click()
  await expect(merged).toContainText('北 → 北向')
  await app.button('撤回合并').click()
  await expect(merged).toBeHidden()
  await page.getByRole('tab', { name: '列' }).click()
  await expect(page.getByRole('row', { name: /^方向/ })).toContainText('3 种')
})

test('an import is undone, and a dataset is corrected, renamed and removed', async ({ app, page }) => {
  await app.import(ledger)
  await app.import(csv('补充.csv', [header, ['B1', '2026-07-24 08:00', units.miyun, '超限运输', '路面巡查', 5]]))
  await app.button('在数据页查看').click()
  const datasets = page.getByRole('group', { name: '数据表' })
  await expect(datasets).toContainText('1,201')

  await page.getByRole('tab', { name: '导入历史' }).click()
  await app.button('撤销这次导入').click()
  await app.button('撤销这次导入', app.dialog).click()
  await expect(datasets).toContainText('1,200')
  await expect(page.getByRole('tabpanel')).not.toContainText('补充.csv')

  await page.getByRole('tab', { name: '列' }).click()
  await page.getByLabel('案件来源 的类型').selectOption({ label: '文本' })
  await app.button('更改类型').click()
  await expect(page.getByText('“案件来源”已改为文本。')).toBeVisible()
  await expect(page.getByRole('row', { name: /^案件来源/ })).not.toContainText('路面巡查')

  await app.button('重命名').click()
  await app.dialog.getByRole('textbox').fill('2026 年台账')
  await app.button('保存').click()
  await expect(datasets).toContainText('2026 年台账')

  await app.button('删除数据表').click()
  await page.keyboard.press('Enter')
  await expect(app.dialog).toBeHidden()
  await expect(datasets).toContainText('2026 年台账')
  await app.button('删除数据表').click()
  await app.button('删除数据表', app.dialog).click()
  await expect(page.getByRole('heading', { name: '把案件台账拖到这里' })).toBeVisible()
})

test('a synonym is understood until it is removed', async ({ app, page }) => {
  await app.import(ledger)
  await app.button('数据').click()
  await app.button('同义词').click()
  await page.getByLabel('习惯叫法').fill('电子眼')
  await page.getByLabel('数据中的写法').fill('非现场检测')
  await app.button('添加').click()
  await expect(page.getByRole('row', { name: /电子眼/ })).toBeVisible()

  await app.button('问答').click()
  await expect((await app.ask('电子眼有多少案件')).getByRole('definition')).toContainText('300')

  await app.button('数据').click()
  await app.button('删除“电子眼”').click()
  await expect(page.getByText('还没有同义词。')).toBeVisible()
  await app.button('问答').click()
  await expect(await app.ask('电子眼有多少案件')).toContainText('需要确认')
})

test('the SQL box names the tables, reads them, and changes nothing', async ({ app, page }) => {
  await app.import(ledger)
  await app.button('数据').click()
  await app.button('SQL 查询').click()
  await expect(app.button('cases')).toBeVisible()

  const statement = page.getByLabel('SQL 语句')
  await statement.fill('DELETE FROM cases')
  await app.button('运行').click()
  await expect(page.getByText('不能执行', { exact: true })).toBeVisible()
  await statement.fill('SELECT 案件来源, count(*) FROM cases GROUP BY 1 ORDER BY 2')
  await statement.press('Control+Enter')
  await expect(cellsOf(page.getByRole('table'), 2)).toHaveText(['300', '900'])
})

test('slow work can be stopped', async ({ app, page }) => {
  await app.import(ledger)
  await app.button('数据').click()
  await app.button('SQL 查询').click()
  await page.getByLabel('SQL 语句').fill('SELECT count(*) FROM cases a, cases b, cases c, cases d')
  await app.button('运行').click()
  await app.button('停止').click()
  await expect(page.getByText('已停止，没有改动任何数据。')).toBeVisible()
})

test('with several datasets, a question can be narrowed to one', async ({ app, page }) => {
  const picker = page.getByLabel('提问范围')
  await app.import(ledger)
  await expect(picker).toBeHidden()
  await app.import(patrols)
  await picker.selectOption({ index: 2 })
  await expect((await app.ask('一共有多少条记录')).getByRole('definition')).toContainText('600')
})
