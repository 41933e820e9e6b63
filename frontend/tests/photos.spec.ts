import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { unzipSync } from 'fflate'
import { test, type App } from './app'
import { Endpoint } from './endpoint'

/** A bitmap of coloured blocks, unlike that of any other seed. */
function bitmap(seed: number): Buffer {
  const [side, header] = [96, 54]
  const file = Buffer.alloc(header + side * side * 3)
  file.write('BM')
  for (const [at, value] of Object.entries({ 2: file.length, 10: header, 14: 40, 18: side, 22: side, 26: 0x180001 })) {
    file.writeUInt32LE(value, Number(at))
  }
  for (let i = 0; i < side * side * 3; i++) {
    const block = Math.floor(((i / 3) % side) / 12) + 8 * Math.floor(i / 3 / side / 12)
    file[header + i] = Math.abs(Math.sin(seed * 977 + block * 131 + (i % 3)) * 43758) % 256
  }
  return file
}

async function picture(app: App, name: string, seed: number) {
  const path = join(app.desk, name)
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, bitmap(seed))
  return path
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key)
}

test('a dropped folder is reviewed by keyboard, with no model', async ({ app, page }) => {
  const verdict = page.getByRole('status', { name: '结论' })
  const open = (id: string) => expect(page.getByRole('heading', { level: 1 })).toHaveText(`照片 ${id}`)
  const act = page.getByRole('combobox', { name: '涉嫌行为' })
  const queue = page.getByRole('list', { name: '照片队列' }).getByRole('listitem')
  for (const seed of [1, 2, 3]) await picture(app, `巡查/${seed}.bmp`, seed)
  await app.write({ name: '巡查/坏.jpg', text: 'no picture' })
  await app.write({ name: '巡查/笔录.md', text: '# 现场笔录\n\n路肩上有摊位。' })

  await app.visit('照片')
  await expect(page.getByText('把现场照片或整个文件夹拖到这里')).toBeVisible()
  await app.drop(join(app.desk, '巡查'))
  await expect(app.button('3 待复核')).toBeVisible()
  await app.button(/1 张未能处理/).click()
  await expect(app.dialog).toContainText('坏.jpg')
  await app.button('完成', app.dialog).click()

  await test.step('the verdict follows each tick', async () => {
    await open('P001')
    await expect(verdict).toContainText('无法确定')
    await press(page, 'a 1')
    await expect(verdict).toContainText('存在擅自挖掘公路的嫌疑')
    await press(page, '2 3 q w e r t y u')
    await expect(page.getByRole('region', { name: '尚缺的证据及取得方式' }).getByRole('listitem')).toHaveText([/许可/])
    await press(page, 'p')
    await expect(verdict).toContainText('确认违法：擅自挖掘公路')
  })

  await test.step('a permit check does not carry over to another act', async () => {
    await press(page, 'a Shift+A')
    await expect(page.getByRole('radio', { name: '未核查' })).toBeChecked()
    await press(page, 'p')
  })

  await test.step('ticks outlast a move and a reload, and an input method keeps its keys', async () => {
    await press(page, 'j j')
    await open('P003')
    await page.reload()
    await open('P001')
    await expect(verdict).toContainText('确认违法：')
    await page.locator('body').dispatchEvent('keydown', { code: 'KeyA', keyCode: 229 })
    await expect(act).toHaveValue('excavation')
  })

  await test.step('a review takes a name and a reason, and leads to the next photo', async () => {
    await press(page, 'Enter Enter')
    await expect(page.getByRole('alert')).toHaveText('请填写复核人姓名和复核理由。')
    await page.keyboard.type('现场勘验属实')
    await page.getByRole('textbox', { name: '复核理由' }).dispatchEvent('keydown', { key: 'Enter', isComposing: true })
    await expect(app.button('提交：确认违法')).toBeEnabled()
    await press(page, 'Enter')
    await page.keyboard.type('jack')
    await press(page, 'Enter')
    await open('P002')
    await expect(app.button('提交：无法确定')).toBeVisible()
    await press(page, 'Enter ArrowUp Enter')
    await open('P003')
    await expect(queue).toHaveText([/P001.*确认违法/s, /P002.*无法确定/s, /P003.*待复核/s])
  })

  await test.step('a second review starts from the first, and both are kept', async () => {
    await press(page, 'k k')
    await expect(verdict).toContainText('确认违法：擅自挖掘公路')
    await press(page, 'p Enter')
    await page.keyboard.type('补查到许可')
    await press(page, 'Enter')
    await open('P003')
    await queue.first().click()
    await page.getByRole('tab', { name: '复核记录' }).click()
    await expect(page.getByRole('list', { name: '复核记录' }).getByRole('listitem')).toHaveText([
      /jack.*现行.*未确认违法.*补查到许可/s,
      /jack.*已被取代.*确认违法.*现场勘验属实/s,
    ])
  })

  const word = unzipSync(await readFile(await app.download(app.button('导出 Word'))))
  expect(Buffer.from(word['word/document.xml'] ?? []).toString()).toContain('补查到许可')
  await app.button('证据包').click()
  const pack = unzipSync(await readFile(await app.download(app.button('导出', app.dialog))))
  expect(bitmap(1).equals(pack['P001/original.bmp'] ?? Buffer.of())).toBe(true)

  await app.button('就此照片提问').click()
  const turn = await app.nextTurn(() => app.question.press('Enter'))
  await expect(turn.getByRole('region', { name: '照片 P001' })).toContainText(/jack.*未确认违法/s)
})

const endpoint = new Endpoint()
const seeing = test.extend({
  // eslint-disable-next-line no-empty-pattern
  environment: async ({}, use) => {
    await endpoint.start()
    await use({ LUZHENG_BASE_URL: endpoint.url, LUZHENG_VISION_MODEL: 'seer' })
    endpoint.close()
  },
})

seeing('pictures in the chat go to the vision model only after the notice', async ({ app, page }) => {
  const features = { setting: '乡村公路', actors: ['摊主'], objects: ['水果摊'], behaviour: ['摆摊'], relations: [] }
  const findings = [{ key: 'stalls.trading', note: '桌上摆着水果', finding: 'seen' }]
  const replies = [features, { findings }]
  endpoint.script = () => [JSON.stringify(replies.shift())]
  const attached = page.getByRole('list', { name: '随问题发送的照片' }).getByRole('img')

  await test.step('an incident’s picture waits for it too', async () => {
    await app.visit('事件')
    await app.drop(await picture(app, '工单.bmp', 4))
    await app.button('开始研判').click()
    await app.button('取消', app.dialog).click()
    await expect(page.getByText('已停止，照片和扫描页没有发送。')).toBeVisible()
    await app.visit('问答')
  })

  await app.drop(await picture(app, '摊位.bmp', 1))
  await expect(attached).toHaveCount(1)
  await page.evaluate(`{
    const clipboardData = new DataTransfer()
    const bytes = Uint8Array.from(atob('${bitmap(2).toString('base64')}'), (c) => c.charCodeAt(0))
    clipboardData.items.add(new File([bytes], 'image.bmp', { type: 'image/bmp' }))
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }`)
  await app.button('去掉 P002').click()

  await app.question.press('Enter')
  await expect(app.dialog).toContainText('人脸、车牌')
  await app.button('取消', app.dialog).click()
  await expect(attached).toHaveCount(1)
  expect(endpoint.requests).toEqual([])

  await app.question.press('Enter')
  const turn = await app.nextTurn(() => app.button('知道了，发送').click())
  await expect(turn.getByRole('region', { name: '画面描述' })).toContainText(/模型生成.*水果摊/s)
  await expect(turn.getByRole('region', { name: '可见事实' })).toContainText('桌上摆着水果')
  await expect(turn.getByText('嫌疑，需进一步核实')).toHaveCount(1)
  await turn.getByRole('region', { name: '依据与罚则' }).getByRole('button').first().click()
  await expect(page.getByRole('complementary')).toContainText('摆摊设点')

  await test.step('a mixed folder is sorted', async () => {
    await picture(app, '材料/现场.bmp', 3)
    await app.write({ name: '材料/办法.md', text: '# 摊点管理办法\n\n第一条 不得在路肩摆摊。' })
    await app.write({ name: '材料/Thumbs.db', text: '' })
    endpoint.script = () => ['{}']
    await app.drop(join(app.desk, '材料'))
    await expect(page.getByRole('region', { name: '导入文件' })).toContainText(/照片页的队列.*另有 1 个.*摊点管理办法/s)
  })

  await app.button('在照片页查看').click()
  await page.getByRole('button', { name: /P001/ }).click()
  await expect(page.getByRole('radio', { name: '成立', exact: true }).first()).toBeChecked()
})
