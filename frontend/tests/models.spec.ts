import { expect } from '@playwright/test'
import { test as base } from './app'
import { Endpoint } from './endpoint'
import { tunnels } from './laws'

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
