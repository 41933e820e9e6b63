import { existsSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { test, type App } from './app'

const night = (settings: string) => `---\nagent: risk-assessment\nsettings:\n  ${settings}\n---\n`
const stern = night('raises: {夜班从严: {when: always, level: II}}')

/** Opens the page, and gives the path that a file would have in the folder that it shows. */
async function openSkills(app: App, file: string) {
  await app.visit('技能')
  const folder = await app.page
    .getByText(/即时生效/)
    .locator('+ code')
    .innerText()
  return join(folder, file)
}

test('the page follows the folder, and a pick outlasts a reload and a broken save', async ({ app, page }) => {
  const path = await openSkills(app, 'night.md')
  await expect(page.getByRole('region', { name: '事件处置' }).getByRole('heading', { level: 3 })).toHaveText([
    /事件理解/,
    /知识调取/,
    /风险研判/,
    /方案生成/,
    /决策下发/,
  ])
  await expect(page.getByRole('group', { name: '交通预测' })).toContainText('预测速度 → 读导入的预测')
  await expect(page.getByRole('group', { name: '风险研判' })).toContainText('不提出处置措施')

  const select = page.getByRole('combobox', { name: '风险研判的技能' })
  await writeFile(path, stern)
  await expect(select.getByRole('option')).toHaveText([/default/, /strict/, 'night（我的）'])
  await select.selectOption('night')
  await expect(app.button('查看 night')).toBeVisible()
  await page.reload()
  await expect(select).toHaveValue('night')

  await writeFile(path, night('min_confidense: 0.5'))
  await expect(page.getByRole('alert')).toContainText(/night\.md 第 4 行.*是不是 min_confidence？改正之前，沿用/)
  await expect(select).toHaveValue('night')
  await app.visit('问答')
  const turn = await app.ask('G5京昆高速K1830往成都方向两车追尾，占用第2车道，无人员伤亡。')
  await expect(turn).toContainText(/Ⅱ级.*定级规则对这类事件的统一规定/)
  await expect(turn).toContainText('沿用它上一个可用的版本')

  await app.visit('技能')
  await rm(path)
  await expect(page.getByRole('alert')).toContainText('night 已不存在')
  await select.selectOption('risk-assessment-default')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a shipped skill is copied, mended, tried, saved and deleted', async ({ app, page }) => {
  const path = await openSkills(app, '夜班.md')
  const editor = page.getByRole('textbox', { name: '技能内容' })
  const trial = page.getByRole('region', { name: '试一试' })
  await app.button('风险研判 strict').click()
  await expect(editor).toHaveValue(/min_confidence: 0.6/)
  await expect(editor).not.toBeEditable()

  await app.button('复制后修改').click()
  await app.dialog.getByRole('textbox').fill('../夜班')
  await app.button('复制', app.dialog).click()
  await expect(app.dialog.getByRole('alert')).toContainText('不能用作技能文件名')
  await app.dialog.getByRole('textbox').fill('夜班')
  await app.button('复制', app.dialog).click()
  await expect(editor).toHaveValue(/^name: 夜班$/m)

  await editor.fill(night('min_confidence：0.5'))
  await expect(page.getByRole('alert')).toContainText('第 4 行：用了中文冒号')
  await expect(page.locator('.marked')).toHaveAttribute('data-line', '4')
  await expect(app.button('试运行')).toBeDisabled()

  await editor.fill(stern)
  await app.visit('数据')
  await app.visit('技能')
  await expect(editor).toHaveValue(stern)
  await app.button('试运行').click()
  await expect(trial).toContainText(/Ⅱ级.*定级规则对这类事件的统一规定/)
  expect(await readFile(path, 'utf8')).not.toContain('夜班从严')

  await editor.press('Control+s')
  await expect(page.getByText('已保存。')).toBeVisible()
  expect(await readFile(path, 'utf8')).toBe(stern)
  await app.button('选用').click()
  await expect(page.getByText('正在使用', { exact: true })).toBeVisible()

  await app.button('删除').click()
  await app.button('删除', app.dialog).click()
  await expect(page.getByRole('combobox', { name: '风险研判的技能' })).toHaveValue('risk-assessment-default')
  expect(existsSync(path)).toBe(false)
})

test('an edit outside the editor is followed, and never overwritten unasked', async ({ app, page }) => {
  const path = await openSkills(app, 'night.md')
  const editor = page.getByRole('textbox', { name: '技能内容' })
  await writeFile(path, stern.replaceAll('\n', '\r\n'))
  await app.button('night').click()
  await expect(editor).toHaveValue(stern)
  await expect(app.button('保存')).toBeDisabled()
  await writeFile(path, night('min_confidence: 0.1'))
  await expect(editor).toHaveValue(/0\.1/)

  await editor.fill(night('min_confidence: 0.2'))
  await writeFile(path, night('min_confidence: 0.3'))
  await expect(page.getByRole('alert')).toContainText('被别处改过')
  await editor.press('Control+s')
  await expect(page.getByText(/为免覆盖/)).toBeVisible()
  expect(await readFile(path, 'utf8')).toContain('0.3')
  await app.button('放弃修改').click()
  await expect(editor).toHaveValue(/0\.3/)

  await editor.fill(night('min_confidence: 0.4'))
  await rm(path)
  await expect(page.getByRole('alert')).toContainText('被删除了')
  await app.button('保存我的版本').click()
  await expect(page.getByRole('alert')).toHaveCount(0)
  await expect.poll(() => readFile(path, 'utf8').catch(() => '')).toContain('0.4')
})
