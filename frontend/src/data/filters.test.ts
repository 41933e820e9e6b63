import { expect, test } from 'vitest'
import type { QueryFilter, DatasetRole } from '../api/types'
import { blankForm, describeForm, filterOf, runsBackwards, type FilterForm } from './filters'

const column = (role: DatasetRole) => ({ id: 1, name: '列', role })

test.each<[DatasetRole, Partial<FilterForm>, Partial<QueryFilter>, string]>([
  ['category', { values: ['甲', '乙'], not: true }, { values: ['甲', '乙'], not: true }, '排除 甲、乙'],
  ['category', { values: ['甲'], empty: true }, { empty: true }, '（空）'],
  ['measure', { low: '0' }, { range: { min: 0 } }, '≥ 0'],
  ['stake', { low: '9', high: '10.5' }, { range: { min: 9, max: 10.5 } }, '9 至 10.5'],
  ['time', { high: '2026-05-31' }, { period: [{ from: '0001-01-01', to: '2026-05-31' }] }, '≤ 2026-05-31'],
  ['text', { text: ' 超限 ' }, { contains: ['超限'] }, '包含“超限”'],
])('%s %j', (role, fields, filter, words) => {
  const form = { ...blankForm(), ...fields }
  expect(filterOf(column(role), form)).toEqual({ column: '列', ...filter })
  expect(describeForm(form)).toBe(words)
  expect(runsBackwards(column(role), form)).toBe(false)
})

test('a form with no condition is no filter', () => {
  expect(filterOf(column('text'), { ...blankForm(), text: ' ', not: true })).toBeUndefined()
})

test('a range that ends before it starts is noticed', () => {
  expect(runsBackwards(column('measure'), { ...blankForm(), low: '10', high: '9' })).toBe(true)
  expect(runsBackwards(column('time'), { ...blankForm(), low: '2026-06-01', high: '2026-05-31' })).toBe(true)
})
