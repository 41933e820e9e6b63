import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import { strFromU8, unzipSync } from 'fflate'
import { test } from './app'

const ledger = (rows: number, name = '台账.csv') => ({
  name,
  text: [
    '案件编号,发现时间,执法单位,违法类型,审核状态,罚款金额,当事人',
    ...Array.from({ length: rows }, (_, i) =>
      [
        `A${i}`,
        `2026-06-${String((i % 30) + 1).padStart(2, '0')} 09:00`,
        i % 3 ? '一大队' : '二大队',
        i % 4 ? '超限运输' : '摆摊设点',
        i < 41 ? '确认违法' : '待审核',
        200,
        '欧阳琨',
      ].join(','),
    ),
  ].join('\n'),
})

const wordsOf = async (path: string) =>
  strFromU8(unzipSync(await readFile(path))['word/document.xml']!).replace(/<[^>]+>/g, '')

test('a report is written, edited, checked, signed and exported', async ({ app, page }) => {
  const paper = page.getByRole('article', { name: '报告正文' })
  const summary = paper.getByRole('textbox', { name: '段落' }).first()
  const evidence = page.getByRole('complementary', { name: '数字的出处' })
  const shelf = page.getByRole('list', { name: '报告列表' })

  await test.step('an empty page says what to import', async () => {
    await app.visit('报告')
    await expect(page.getByText('还没有案件台账')).toBeVisible()
    await app.visit('问答')
    await app.import(ledger(60))
  })

  await test.step('a figure leads to its cell and its SQL', async () => {
    await app.visit('报告')
    await expect(page.getByLabel('时间')).toHaveValue('2026年6月')
    await app.button('生成草稿').click()
    await summary.locator('mark', { hasText: '41' }).click()
    await expect(evidence.locator('td[aria-current]')).toHaveText('41')
    await expect(evidence).toContainText('SELECT')
    await page.keyboard.press('Escape')
  })

  await test.step('an edit is flagged, and outlives a reload', async () => {
    await summary.fill((await summary.innerText()).replace('41', '四十五'))
    await expect(paper.getByRole('button', { name: /^“四十五起”与证据不符，生成时为“41起”/ })).toBeVisible()
    await page.keyboard.press('Enter')
    await page.keyboard.type('已约谈欧阳琨。')
    await paper.getByRole('heading', { name: '一、摘要' }).hover()
    await app.button('下移本节').first().click()
    await page.reload()
    await shelf.getByRole('button', { name: /未保存/ }).click()
    await expect(paper.getByRole('heading', { name: '二、摘要' })).toBeVisible()
    await page.keyboard.press('Control+s')
    await app.dialog.getByRole('textbox').fill('林岚')
    await page.keyboard.press('Enter')
    await expect(paper).toContainText(/已约谈当事人#\d+。/)
  })

  await test.step('it is signed once the flag is acknowledged', async () => {
    await app.button('复核签署').click()
    await expect(app.button('签署第 2 版')).toBeDisabled()
    await app.dialog.getByRole('checkbox').check()
    await app.button('签署第 2 版').click()
    await expect(paper).toContainText('复核人：林岚')
    await app.button('导出').click()
    const words = await wordsOf(await app.download(app.button('Word 公文（DOCX）')))
    expect(words).toMatch(/人工修改说明.*已由复核人林岚逐一确认.*四十五起\s*41起/s)
    expect(words).not.toContain('待人工复核')
  })

  await test.step('a second editor is told of the first', async () => {
    await paper.getByRole('textbox', { name: '发文机关' }).fill('市交通执法总队')
    await expect(paper).toContainText('草稿，待人工复核')
    const other = await page.context().newPage()
    await other.goto(page.url())
    await other.evaluate(
      (kept) => Object.assign(sessionStorage, kept),
      await page.evaluate(() => ({ ...sessionStorage })),
    )
    await other.reload()
    await other.getByRole('list', { name: '报告列表' }).getByRole('button').click()
    await other.getByRole('textbox', { name: '发文机关' }).fill('十支队')
    await app.button('保存', other).click()
    await expect(app.button('第 3 版', other)).toBeVisible()
    await other.close()
    await app.button('保存').click()
    await app.button('仍以我的内容保存').click()
    await app.button('第 4 版').click()
    await expect(app.dialog.locator('del')).toHaveText(['十支'])
    await app.dialog.getByRole('button', { name: /^第 1 版/ }).click()
    await app.button('恢复第 1 版').click()
    await expect(paper.getByRole('heading', { name: '一、摘要' })).toBeVisible()
  })

  await test.step('new data is noticed, and Chat hands a report over', async () => {
    await app.visit('问答')
    await app.import(ledger(61, '补录.csv'))
    const turn = await app.ask('生成2026年6月二大队的执法报告')
    expect(await wordsOf(await app.download(app.button('导出 Word', turn).first()))).toContain('待人工复核')
    await app.button('打开并编辑').click()
    await expect(summary).toContainText('二大队')
    await app.button('删除报告').click()
    await app.button('删除', app.dialog).click()
    await expect(shelf.getByRole('button')).toHaveCount(1)
    await shelf.getByRole('button').click()
    await expect(page.getByText('它所依据的数据有了变化')).toBeVisible()
    await app.button('按最新数据另写一份').click()
    await expect(summary).toContainText('61起')
  })
})
