import { expect, test } from 'vitest'
import type { Assessment, Finding, Study } from '../api/types'
import { route } from '../import/route'
import { remarksOf } from './remarks'
import { ticked, ticksOfReview } from './ticks'

const checklist = (key: string, finding: Finding, by_model: boolean, rest: Partial<Assessment> = {}): Assessment => ({
  suspected: key,
  acts: [{ key, name: key, kind: 'violation', elements: [{ key: 'done', text: '', finding, by_model }] }],
  permit: 'unchecked',
  checks: [{ key: 'clear', text: '', passed: false }],
  conclusion: { verdict: 'undetermined', sentence: '无法确定：存在嫌疑。', visible: [], missing: [] },
  ...rest,
})

test('a review prevails over a later proposal', () => {
  const proposal = checklist('stalls', 'seen', true)
  const checks = [{ key: 'clear', text: '', passed: true }]
  const review = checklist('stalls', 'contradicted', false, { permit: 'absent', checks })
  expect(ticked(proposal, ticksOfReview(proposal, review))).toMatchObject(review)
})

test('the permit check of an act that the skill has dropped lapses', () => {
  const review = checklist('signs', 'seen', false, { permit: 'absent' })
  const ticks = ticksOfReview(checklist('stalls', 'seen', true), review)
  expect(ticks).toMatchObject({ suspected: '', permit: 'unchecked' })
  expect(ticks.findings).toEqual({})
})

test('an answer keeps all that its cards do not say', () => {
  const study = { photo: { id: 'P001' }, assessment: checklist('stalls', 'seen', true) } as Study
  const text = ['没有找到案例。\n无法确定：存在嫌疑。', '**可见事实**', '- 摊位', '**注意**', '技能未能生效。']
  expect(remarksOf(text.join('\n\n'), [study])).toEqual(['没有找到案例。', '**注意**', '技能未能生效。'])
})

test.each([
  ['chat', { documents: ['/case/law.pdf', '/laws', '/note.txt'], tables: ['/a.xlsx'], left: 2 }],
  ['data', { documents: ['/case/law.pdf', '/laws'], tables: ['/note.txt', '/a.xlsx'], left: 2 }],
  ['photos', { documents: ['/laws', '/note.txt'], tables: ['/a.xlsx'], left: 3 }],
] as const)('a mixed drop on the %s page is sorted', (page, rest) => {
  const folders = [{ path: '/case', documents: ['/case/law.pdf'], others: 2 }]
  const routed = route(['/case', '/laws', '/IMG.HEIC', '/note.txt', '/a.xlsx'], folders, page)
  expect(routed).toEqual({ pictures: ['/case', '/IMG.HEIC'], ...rest })
})
