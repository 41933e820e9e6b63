import { expect, test } from 'vitest'
import type { Chart, Format } from '../api/types'
import type { Row } from '../table/columns'
import { plotOf } from './plot'

function plot(columns: string[], labels: number, rows: Row[], chart: Chart) {
  const formats = columns.map((_, i): Format => ({ kind: i < labels ? 'label' : 'number' }))
  return plotOf({ title: '', columns, formats, rows, sql: '', truncated: false }, chart)
}

const valuesOf = ({ series }: ReturnType<typeof plot>) =>
  series.map(({ name, points }) => [name, ...points.map((point) => point?.value)])

test('a missing or empty figure is a hole, not a zero', () => {
  const rows = [
    ['05', '甲', 3],
    ['05', '乙', 0],
    ['06', '乙', null],
    ['07', '甲', 4],
  ]
  const result = plot(['月', '队', '件'], 2, rows, { kind: 'line', label: 0, series: 1, values: [2] })
  expect(result.labels).toEqual(['05', '06', '07'])
  expect(valuesOf(result)).toEqual([
    ['甲', 3, undefined, 4],
    ['乙', 0, undefined, undefined],
  ])
  expect(result.series[0]?.points[2]?.row).toBe(rows[3])
})

test('with no label column, each figure of the row is a bar', () => {
  const result = plot(['六月', '五月', '增减'], 0, [[8, 5, 3]], { kind: 'columns', values: [1, 0] })
  expect(result.labels).toEqual(['五月', '六月'])
  expect(result.series.map(({ points }) => points.map((point) => point?.column.index))).toEqual([[1, 0]])
})

test('several figures are a series each, and an empty label keeps its own place', () => {
  const rows = [
    [null, 1, 2],
    ['（空）', 3, 4],
  ]
  expect(valuesOf(plot(['队', '今年', '去年'], 1, rows, { kind: 'bars', label: 0, values: [1, 2] }))).toEqual([
    ['今年', 1, 3],
    ['去年', 2, 4],
  ])
})

test.each([
  { leaders: 2, shown: 12 },
  { leaders: 15, shown: 15 },
])('a long ranking with $leaders leaders shows $shown bars', ({ leaders, shown }) => {
  const rows = Array.from({ length: 40 }, (_, i) => [`队${i}`, 40 - i])
  const result = plot(['队', '件'], 1, rows, { kind: 'bars', label: 0, values: [1], leaders })
  expect([result.labels.length, result.allLabels]).toEqual([shown, 40])
  expect(result.series[0]?.points.filter((point) => point?.leads)).toHaveLength(leaders)
})

test('stacks that the question did not rank come largest first', () => {
  const rows = [
    ['甲', '未结', 5],
    ['乙', '未结', 3],
    ['乙', '已结', 4],
  ]
  const result = plot(['队', '状态', '件'], 2, rows, { kind: 'bars', label: 0, series: 1, values: [2], stacked: true })
  expect(result.labels).toEqual(['乙', '甲'])
})
