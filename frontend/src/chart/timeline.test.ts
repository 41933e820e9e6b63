import { expect, test } from 'vitest'
import type { Grain } from '../api/types'
import { timeline } from './timeline'

test.each<[Grain, unknown[], unknown[]]>([
  ['day', ['2024-03-01', '2024-02-28'], ['2024-02-28', '2024-02-29', '2024-03-01']],
  ['week', ['2026-07-06', '2026-07-20'], ['2026-07-06', '2026-07-13', '2026-07-20']],
  ['month', [null, '2026-02', '2025-12'], ['2025-12', '2026-01', '2026-02', null]],
  ['day', ['2026-01-01', '1926-01-01'], ['1926-01-01', '2026-01-01']],
  ['hour', [10, 9], [9, 10]],
  ['weekday', ['周日', '周二', '周一'], ['周一', '周二', '周日']],
  ['weekday', ['Friday', 'Monday'], ['Monday', 'Friday']],
])('%s %j', (grain, labels, expected) => {
  expect(timeline(labels, grain)).toEqual(expected)
})
