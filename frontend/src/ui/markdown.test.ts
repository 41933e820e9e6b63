import { expect, test } from 'vitest'
import { parseMarkdown } from './markdown'

const paragraph = (...children: unknown[]) => ({ tag: 'p', children })

test('paragraphs, emphasis and lists keep their structure', () => {
  expect(parseMarkdown('共 **8** 件。\n\n- 甲')).toEqual([
    paragraph('共 ', { tag: 'strong', children: ['8'] }, ' 件。'),
    { tag: 'ul', children: [{ tag: 'li', children: ['甲'] }] },
  ])
})

test('a number in brackets is a reference, unless it is escaped', () => {
  expect(parseMarkdown('应当批准[1][12]。')).toEqual([paragraph('应当批准', { cite: 1 }, { cite: 12 }, '。')])
  expect(JSON.stringify(parseMarkdown(String.raw`附表\[1\]，交公路发[2021]8号`))).not.toContain('cite')
})

test.each([
  '<b>粗</b>',
  '<div>块</div>',
  '[法规](page.html)',
  '![图](picture.png)',
  '[定义]: page.html',
  '# 1 号站',
  'A &amp; B',
])('%s stays text', (source) => {
  expect(parseMarkdown(source)).toEqual([paragraph(source)])
})

test("the backend's escapes give back the value as it was written", () => {
  const [node] = parseMarkdown(String.raw`\<i\>a\*b\*\_c\_ \[d\] \& \~ \| \\`)
  expect(typeof node === 'object' && 'children' in node && node.children.join('')).toBe('<i>a*b*_c_ [d] & ~ | \\')
})
