import { expect } from '@playwright/test'
import { test as base } from './app'
import { Endpoint, reads } from './endpoint'
import { bridges, mooring, tunnels } from './laws'
import { ledger } from './ledgers'

const test = base.extend<{ endpoint: Endpoint }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  endpoint: async ({}, use) => {
    const endpoint = new Endpoint()
    await endpoint.start()
    await use(endpoint)
    endpoint.close()
  },
})

/** The environment sets a chat model. */
const withModel = test.extend({
  environment: ({ endpoint }, use) =>
    use({ LUZHENG_BASE_URL: endpoint.url, LUZHENG_MODEL: 'talker', LUZHENG_API_KEY: 'from-the-environment' }),
})

test('an endpoint is contacted only by a button, and is listed, tested, saved and cleared', async ({
  app,
  page,
  endpoint,
}) => {
  await app.visit('设置')
  await expect(page.getByRole('heading', { name: '不设置模型也能用' })).toBeVisible()
  await app.button('设置对话模型').click()
  endpoint.key = 'right'
  await page.getByLabel('接口地址').fill(endpoint.url)
  await page.getByLabel('密钥').fill('wrong')
  await page.getByLabel('密钥').press('Tab')
  expect(endpoint.requests).toEqual([])

  await app.button('获取模型列表').click()
  await expect(page.getByRole('alert')).toContainText('不接受这个密钥')
  await page.getByLabel('密钥').fill('right')
  await app.button('获取模型列表').click()
  await app.button('talker', app.dialog).click()
  await app.button('测试').click()
  const results = page.getByRole('table', { name: '测试结果' })
  await expect(results.getByRole('rowheader')).toHaveText([/^\s*通过/, /^\s*通过/, /^\s*通过/])

  // Saved with no key, so that the test leaves nothing in this computer's keyring.
  await page.getByLabel('密钥').clear()
  await expect(results).toBeHidden()
  const contacts = endpoint.requests.length
  await app.button('保存').click()
  const sends = page.getByRole('region', { name: '哪些内容会离开这台电脑' })
  await expect(sends).toContainText('本机地址')
  await expect(page.getByLabel('接口地址')).toHaveValue(endpoint.url)
  await page.reload()
  await app.button('设置对话模型').click()
  await expect(page.getByLabel('模型', { exact: true })).toHaveValue('talker')

  await app.button('清除设置').click()
  await app.button('清除设置', app.dialog).click()
  await expect(sends).toContainText('不发送任何内容')
  await expect(page.getByLabel('接口地址')).toBeEmpty()
  expect(endpoint.requests).toHaveLength(contacts)
})

test('passages are embedded when the user asks', async ({ app, page, endpoint }) => {
  await app.import({ ...tunnels, name: '隧道.md' })
  await app.visit('知识库')
  await app.button('设置向量模型').click()
  await page.getByLabel('接口地址').fill(endpoint.url)
  await page.getByLabel('模型', { exact: true }).fill('embedder')
  await app.button('保存').click()
  await expect(page.getByText('已保存。')).toBeVisible()

  await app.visit('知识库')
  const vectors = page.getByRole('group', { name: '语义检索' })
  await expect(vectors).toContainText('已索引 0 /')
  expect(endpoint.requests).toEqual([])
  await app.button('建立索引').click()
  await expect(vectors).toContainText(/已索引 ([\d,]+) \/ \1 段/)
})

withModel(
  'what the environment sets can be tested but not changed, and its key is never shown',
  async ({ app, page, endpoint }) => {
    await app.visit('设置')
    await app.button('设置对话模型').click()
    await expect(page.getByLabel('接口地址')).not.toBeEditable()
    await expect(page.getByLabel('密钥')).toBeEmpty()
    await expect(app.button('保存')).toBeHidden()
    await app.button('测试').click()
    await expect(page.getByRole('table', { name: '测试结果' })).toBeVisible()
    expect(endpoint.requests[0]?.key).toBe('from-the-environment')
  },
)

withModel(
  'verified wording shows as it comes, can be stopped, and ends beside its source',
  async ({ app, endpoint }) => {
    await app.import({ ...bridges, name: '桥梁.md' })
    const sentences = ['禁止在桥墩上拴系缆绳[1]。\n', '违者处九万元罚款[1]。\n']
    endpoint.script = () => [...sentences, new Promise(() => {})]
    const question = '法规是否禁止在桥墩上拴系缆绳'
    await app.question.fill(question)
    await app.question.press('Enter')
    await expect(app.turns).toContainText('禁止在桥墩上拴系缆绳1。')
    await expect(app.turns).not.toContainText('九万')
    await app.button('停止生成').click()
    await expect(app.turns).toContainText('已停止')
    await expect(app.turns.locator('blockquote').first()).toContainText(mooring)

    endpoint.script = () => sentences
    const turn = await app.ask(question)
    await expect(turn).toContainText('调用模型 2 次')
    await expect(turn).not.toContainText('九万')
    const paraphrase = turn.getByRole('paragraph').filter({ hasText: '模型的归纳' })
    await app.button(/^依据 1/, paraphrase).click()
    await expect(app.page.getByRole('complementary', { name: '原文' })).toContainText('示范桥梁保护条例')
  },
)

withModel(
  "a model's reading is marked, and once confirmed or corrected needs no model",
  async ({ app, page, endpoint }) => {
    await app.import(ledger)
    endpoint.script = reads({ 电子眼: '非现场检测' }, '非现场检测的案件数')
    const question = '电子眼有多少案件'
    const read = await app.ask(question)
    await expect(read.getByRole('note')).toContainText('由模型理解')
    await expect(read).toContainText('调用模型 1 次')
    await app.button('理解正确，记住').click()
    await expect(read.getByRole('note')).toContainText('已记住')
    await expect(await app.ask(question)).toContainText(/按记住的问法理解.*300.*未调用模型/s)

    await app.visit('数据')
    await app.button('同义词').click()
    await app.button(`忘记“${question}”`).click()
    await expect(page.getByText('还没有记住的问法。')).toBeVisible()
    await app.visit('问答')
    const again = await app.ask(question)
    await expect(again.getByRole('note')).toContainText('由模型理解')
    await app.nextTurn(() => app.button(/^去掉 .*非现场/, again).click())
    await expect(await app.ask(question)).toContainText(/按记住的问法理解.*1,200.*未调用模型/s)
  },
)

withModel("a model's SQL is marked and shown, and cannot be remembered", async ({ app, endpoint }) => {
  await app.import(ledger)
  const reading = reads({ 极差: 'METHOD' }, '列出2026年7月的案件')
  const sql = 'SELECT max("罚款金额") - min("罚款金额") AS 极差 FROM matched'
  endpoint.script = (prompt) => (/^1\. /m.test(prompt) ? reading(prompt) : [JSON.stringify({ sql })])
  const turn = await app.ask('2026年7月案件的罚款金额极差')
  await expect(turn.getByRole('note')).toContainText('SQL 由模型编写')
  await expect(turn.locator('pre')).toContainText(sql)
  await expect(turn).toContainText('170')
  await expect(app.button('理解正确，记住')).toBeHidden()
})
