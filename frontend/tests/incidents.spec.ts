import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, type Page } from '@playwright/test'
import { strToU8, zipSync } from 'fflate'
import { test, type App } from './app'
import { Endpoint } from './endpoint'

const minor = 'G5京昆高速K1830+200往成都方向两车追尾，无人员伤亡，占用第2车道。'
const unclear = 'G5京昆高速K1830+200往成都方向两车追尾，占用第2车道，伤亡情况不明。'
const grave =
  '8时40分，G4京港澳高速K1182+300北京方向，一辆装载液化气的罐车与两辆货车追尾，罐体破损泄漏，3人死亡，1人被困，占用第2、3车道。据说还有一辆大巴。'
const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

const part = (page: Page, name: string | RegExp) => page.getByRole('region', { name, exact: true })
const list = (page: Page, name: string | RegExp) => page.getByRole('list', { name, exact: true })
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
const level = (page: Page) => part(page, '响应等级').getByRole('definition').first()
const copied = (page: Page) => page.evaluate<string>('navigator.clipboard.readText()')

async function report(app: App, note: string) {
  await app.visit('事件')
  await app.button('新事件').click()
  await box(app.page, '接报情况').fill(note)
  await app.button('开始研判').click()
  await expect(level(app.page)).toBeVisible()
}

/** Pastes a screenshot, as a system's clipboard gives it. */
const pastePicture = (page: Page) =>
  page.evaluate(`{
    const clipboardData = new DataTransfer()
    clipboardData.items.add(new File([Uint8Array.from(atob('${pixel}'), (c) => c.charCodeAt(0))], 'image.png', { type: 'image/png' }))
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  }`)

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

test('a grave note gives a level, quoted facts, tasks and procedures, and is found again', async ({ app, page }) => {
  await report(app, minor)
  await expect(level(page)).toHaveText('Ⅳ级')
  await report(app, grave)
  await expect(level(page)).toContainText('Ⅱ级')
  await expect(part(page, '响应等级').getByRole('definition').nth(1)).toContainText('较大事故')

  const facts = part(page, '事件要素')
  await facts.getByTitle('更正死亡人数：3 人').hover()
  await expect(facts.locator('mark.pointed')).toContainText(['3人死亡'])
  await expect(facts.getByTitle('更正天气：未知')).toBeVisible()
  await expect(list(page, /^没有计入要素/)).toContainText('据说还有一辆大巴')
  await expect(part(page, '部门任务').getByRole('region').first()).toContainText(/消防救援.*特急.*09:02 前.*破拆/s)

  await list(page, '处置规程').getByRole('button').first().click()
  await expect(page.getByRole('complementary', { name: '原文' })).toBeVisible()
  await page.keyboard.press('Escape')

  const history = list(page, '事件记录').getByRole('button')
  await expect(history).toHaveText([/K1182.*Ⅱ级.*待批准/s, /K1830.*Ⅳ级/s])
  await page.getByRole('searchbox').fill('成都')
  await expect(history).toHaveCount(1)
  await history.click()
  await expect(level(page)).toHaveText('Ⅳ级')
  await app.button('查看过程').click()
  await expect(page.getByRole('main')).toContainText('事件理解')
})

test('orders need an approval, and a follow-up needs a new one', async ({ app, page }) => {
  await report(app, minor)
  const approval = page.getByRole('group', { name: '批准' })
  await expect(approval).toContainText('不向任何单位发送')
  await expect(app.button('复制全部指令')).toBeHidden()
  await expect(app.button('批准第 1 版')).toBeDisabled()
  await app.button('复制初报').click()
  await expect.poll(() => copied(page)).toMatch(/^【草稿】.*K1830\+200/s)

  const attend = part(page, '交警').getByRole('listitem').first()
  const calls = page.getByRole('group', { name: '待通知' })
  await app.button(/^交警/, calls).click()
  await expect(attend).toBeInViewport()
  await app.button('记为转达', attend).click()
  await box(page, '你的姓名').fill('王敏')
  await page.keyboard.press('Enter')
  await expect(attend).toContainText('已转达 09:00 王敏')
  await expect(calls).not.toContainText('交警')
  await app.button('记为完成', attend).click()
  await expect(attend).toContainText('已完成 09:00 王敏')

  await expect(box(page, '批准人姓名')).toHaveValue('王敏')
  await box(page, '批准人姓名').fill('李建国')
  await app.button('批准第 1 版').click()
  await expect(approval).toContainText('已由 李建国 于 2026-07-24 09:00 批准')
  await app.button('复制给交警的指令').click()
  await expect.poll(() => copied(page)).toMatch(/^交警.*李建国/s)
  expect(await copied(page)).not.toContain('清障车')
  const orders = async (button: string) =>
    JSON.parse(await readFile(await app.download(app.button(button)), 'utf8')) as { dispatch: unknown[] }
  expect(await orders('导出给交警的 JSON')).toMatchObject({ approved_by: '李建国', dispatch: [{ department: '交警' }] })
  expect((await orders('导出 JSON')).dispatch.length).toBeGreaterThan(3)

  await box(page, '续报').fill('经核实，10人死亡。')
  await page.keyboard.press('Control+Enter')
  const changes = part(page, '与第 1 版相比')
  await expect(changes).toContainText(/响应等级\s*Ⅳ级\s*Ⅱ级.*死亡人数\s*0 人\s*10 人.*需要重新批准/s)
  await expect(changes).toBeInViewport()
  await expect(box(page, '续报')).toHaveValue('')
  await expect(app.button('复制全部指令')).toBeHidden()
  await expect(attend).toContainText('已完成 09:00 王敏')
  await expect(attend).toContainText('情况已变，请再次转达')
  await expect(calls).toContainText('交警')
  await app.button('撤销记录', attend).click()
  await expect(attend).not.toContainText('王敏')

  await page.getByRole('combobox', { name: '版本' }).selectOption({ index: 0 })
  await expect(level(page)).toHaveText('Ⅳ级')
  await expect(approval).toContainText('李建国')
  await expect(attend).toContainText('已完成')
  await expect(page.getByRole('main').getByRole('textbox')).toHaveCount(0)
  await expect(app.button(/^(记为|复制|导出|撤销)/)).toHaveCount(0)
  await expect(app.page.getByTitle(/^更正死亡人数/)).toBeDisabled()
  await app.button('回到最新版').click()
  await expect(app.button('批准第 2 版')).toBeEnabled()
})

test('facts are corrected in place, and the queue is estimated once its inputs are given', async ({ app, page }) => {
  await report(app, unclear)
  await app.page.getByTitle('更正死亡人数：未知').click()
  const deaths = box(page, '死亡人数')
  await deaths.fill('san')
  await deaths.dispatchEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true })
  await expect(page.getByRole('alert')).toBeHidden()
  await deaths.press('Enter')
  await expect(page.getByRole('alert')).toContainText('“san”无法识别')
  await deaths.fill('三')
  await deaths.press('Enter')
  await expect(app.page.getByTitle('更正死亡人数：3 人')).toContainText('人工更正')
  await expect(level(page)).toContainText('Ⅲ级')

  await app.page.getByTitle('更正起火：未知').click()
  await app.button('否', page.getByRole('toolbar', { name: '起火' })).click()
  await expect(app.page.getByTitle('更正起火：否')).toBeVisible()

  const queue = part(page, '排队估算')
  await queue.getByLabel(/几条行车道/).fill('2')
  await queue.getByLabel(/来车多少辆/).fill('2000')
  await app.button('估算', queue).click()
  await expect(queue.getByRole('rowheader')).toHaveCount(2)
  await expect(queue).toContainText(/假设.*2,000/s)
  await expect(page.getByRole('combobox', { name: '版本' }).getByRole('option')).toHaveCount(4)
})

test('a SUMO check gives its finding, or says why it could not run, and makes no version', async ({ app, page }) => {
  await report(app, `${minor}单向2车道，流量每小时1800辆，预计10分钟清障完毕。`)
  await app.button('用 SUMO 校核').click()
  await expect(part(page, '排队估算').locator('.notice')).toContainText('SUMO', { timeout: 80_000 })
  await expect(page.getByRole('combobox', { name: '版本' }).getByRole('option')).toHaveCount(1)
})

test('a follow-up does not wait for a simulation', async ({ app, page }) => {
  await report(app, `${minor}单向2车道，流量每小时2600辆。`)
  await box(page, '续报').fill('经核实，3人死亡。')
  await app.button('用 SUMO 校核').click()
  await app.button('提交续报').click()
  await expect(level(page)).toContainText('Ⅲ级')
  await expect(page.getByRole('combobox', { name: '版本' }).getByRole('option')).toHaveCount(2)
  await expect(page.getByRole('alert')).toBeHidden()
})

test('a picked skill goes on serving its incident, even after a reload', async ({ app, page }) => {
  await app.visit('事件')
  await app.button('技能', page.getByRole('main')).click()
  await page.getByRole('combobox', { name: /风险研判/ }).selectOption('risk-assessment-strict')
  await report(app, '两车追尾，无人员伤亡。')
  await expect(level(page)).toContainText('待定')

  await page.reload()
  await list(page, '事件记录').getByRole('button').click()
  await box(page, '续报').fill('现场小雨。')
  await app.button('提交续报').click()
  await expect(part(page, '与第 1 版相比')).toContainText('小雨')
  await expect(level(page)).toContainText('待定')

  await app.button('技能', page.getByRole('main')).click()
  await page.getByRole('combobox', { name: /风险研判/ }).selectOption('risk-assessment-default')
  await app.button('按所选技能重新研判').click()
  await expect(level(page)).toContainText('Ⅳ级')
})

test('files go to the incident and not to the knowledge base, and wait if they cannot be read', async ({
  app,
  page,
}) => {
  await app.visit('事件')
  await expect(box(page, '接报情况')).toBeFocused()
  await pastePicture(page)
  await app.button('开始研判').click()
  await expect(page.getByRole('alert')).toContainText('image.png')
  await expect(app.button('设置模型')).toBeVisible()

  await app.drop(
    await app.write({ name: '台账.csv', text: '编号\n1' }),
    await app.write({ name: '记录.txt', text: minor }),
  )
  await expect(page.getByText(/^没有添加 台账.csv/)).toBeVisible()
  await expect(list(page, '附件').getByRole('listitem')).toHaveText(['image.png', '记录.txt'])
  await app.button('开始研判').click()
  await expect(page.getByRole('group', { name: '报告原文' })).toContainText(/image\.png.*模型.*记录\.txt.*两车追尾/s)
  await expect(page.getByRole('group', { name: '报告原文' })).toContainText('附件“image.png”未能读出')

  const document = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>经核实，3人死亡。</w:t></w:r></w:p></w:body></w:document>`
  const buffer = Buffer.from(zipSync({ 'word/document.xml': strToU8(document) }))
  const chooser = page.waitForEvent('filechooser')
  await app.button('添加工单或照片').click()
  await (await chooser).setFiles({ name: '工单.docx', mimeType: 'application/zip', buffer })
  await app.button('提交续报').click()
  await expect(level(page)).toContainText('Ⅲ级')
  await expect(list(page, '附件')).toBeHidden()
  await app.visit('知识库')
  await expect(page.getByText(/记录\.txt|工单\.docx/)).toHaveCount(0)
})

test('the chat shows a long note as a card, and leads from the procedure to a stored event', async ({ app, page }) => {
  await app.trySample()
  const turn = await app.ask(grave + '值班员已电话联系现场，正在进一步了解。'.repeat(30))
  await expect(turn.getByRole('region', { name: '事件研判' })).toContainText(/Ⅱ级.*较大事故.*3 人死亡.*消防救援/s)
  await expect(turn.getByRole('table')).toHaveCount(0)
  await app.button('完整说明、表格和依据', turn).click()
  await expect(turn.getByRole('table').first()).toBeVisible()
  await app.button('在事件页处理', turn).click()
  await expect(level(page)).toContainText('Ⅱ级')

  await app.button('新事件').click()
  await part(page, '事件表里的事件').locator('.item').first().click()
  await expect(list(page, '已知')).toContainText('来自数据表')

  await app.visit('问答')
  await app.button('新对话').click()
  const which = await app.ask('某路段发生事故后应该如何处置？')
  await expect(which.getByRole('list', { name: /^依据/ })).toBeVisible()
  await expect(which.getByRole('table')).toBeVisible()
  const chosen = await app.nextTurn(() =>
    app
      .button(/应该怎么处置/, which)
      .first()
      .click(),
  )
  await expect(app.button('在事件页处理', chosen)).toBeVisible()
})

const withSilentModel = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  environment: async ({}, use) => {
    const server = createServer(() => {})
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await use({
      LUZHENG_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      LUZHENG_MODEL: 'talker',
    })
    server.close()
    server.closeAllConnections()
  },
})

withSilentModel('stages show as they finish, and stopping keeps the note', async ({ app, page }) => {
  const stages = part(page, '研判过程')
  await app.question.fill(minor)
  await app.question.press('Enter')
  await expect(stages.locator('[aria-current]')).toContainText('风险研判')
  await app.button('停止', stages).click()
  await expect(stages).toBeHidden()

  await app.visit('事件')
  await box(page, '接报情况').fill(minor)
  await app.button('开始研判').click()
  await expect(stages.locator('[aria-current]')).toContainText('风险研判')
  await expect(stages.getByRole('listitem').first()).toContainText('K1830+200')
  await app.button('停止', stages).click()
  await expect(page.getByText('已停止，这次的内容没有登记。')).toBeVisible()
  await expect(box(page, '接报情况')).toHaveValue(minor)
  await expect(list(page, '事件记录').getByRole('button')).toHaveCount(0)
})

const withModel = test.extend({
  // eslint-disable-next-line no-empty-pattern -- as above
  environment: async ({}, use) => {
    const endpoint = new Endpoint()
    endpoint.script = () => [JSON.stringify({ facts: [{ fact: 'place', value: '老鹰嘴', words: '老鹰嘴' }] })]
    await endpoint.start()
    await use({ LUZHENG_BASE_URL: endpoint.url, LUZHENG_MODEL: 'talker' })
    endpoint.close()
  },
})

withModel("a model's fact is marked until a person vouches for it", async ({ app, page }) => {
  await report(app, `${minor}当地人管那儿叫老鹰嘴。`)
  const place = app.page.getByTitle('更正地点：老鹰嘴')
  await expect(place).toContainText('模型提出')
  await place.click()
  await page.keyboard.press('Enter')
  await expect(place).toContainText('人工更正')
})
