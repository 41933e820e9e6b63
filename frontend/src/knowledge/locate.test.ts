import { expect, test } from 'vitest'
import { locate } from './locate'

const passages = [
  { id: 7, locator: '第一条', chapter: '', text: '为了保护桥梁，制定本条例。' },
  { id: 8, locator: '第二条', chapter: '', text: '禁止拴系缆绳。' },
]

test.each([
  ['as it was cited', 8, '禁止拴系缆绳。', 1],
  ['imported again, with its id now on another passage', 7, '禁止拴系缆绳。', 1],
  ['amended under the same id', 8, '可以拴系缆绳。', undefined],
])('a passage %s', (_, passage_id, quote, position) => {
  expect(locate({ document: '', document_id: 1, passage_id, locator: '第二条', quote }, passages)).toBe(position)
})
