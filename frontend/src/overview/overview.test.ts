import { expect, test } from 'vitest'
import type { Gauge, Overview } from '../api/types'
import { addDays, ageOf, courseTable, departureOf, trendPaths } from './describe'
import { questionsOf } from './questions'

const gauge = (value: number | null, usual: number | null): Gauge => ({ value, usual, course: [] })
const overview: Overview = {
  at: '2026-07-24 17:30',
  speed: gauge(40, 50),
  usual_days: 3,
  thresholds: { congested: 0.7, moderate: 0.5, severe: 0.3, fault_minutes: 30 },
  graded: 1,
  congested: 0,
  detectors: { total: 1, faulty: 0 },
}

test('questions name the region and the time that the page shows', () => {
  const now = questionsOf(overview, {}, '2026-07-24')
  expect([now.worst, now.open, now.hourly('speed')]).toEqual([
    '现在哪些路段最拥堵',
    '有哪些未处理事件',
    '今天每小时平均速度',
  ])
  const past = questionsOf(overview, { region: 'R1', day: '2026-07-03' }, '2026-07-24')
  expect(past.mean('speed')).toBe('R1 2026年7月3日平均速度是多少')
  expect(past.segment({ id: 'S001', grade: 'mild' })).toBe('S001 2026年7月3日为什么拥堵？')
})

test('stale readings are asked about by their own day', () => {
  expect(questionsOf(overview, {}, '2026-08-01').hourly('speed')).toBe('2026年7月24日每小时平均速度')
})

test('nobody is asked why a free road, or one with flow alone, is congested', () => {
  expect(questionsOf(overview, {}, '2026-07-24').segment({ id: 'A', grade: 'free' })).toBe('A 今天每小时平均速度')
  const flows = { ...overview, speed: undefined, flow: gauge(1, 1) }
  expect(questionsOf(flows, {}, '2026-07-24').segment({ id: 'A' })).toBe('A 今天每小时平均流量')
})

test.each([
  ['speed', gauge(40, 50), { text: '-20%', worse: true }],
  ['congestion', gauge(0.4, 0.5), { text: '-20%', worse: false }],
  ['flow', gauge(200, 100), { text: '+100%', worse: false }],
  ['congestion', gauge(0.04, 0.02), { text: '+100%', worse: false }],
  ['congestion', gauge(0.044, 0.04), undefined],
  ['speed', gauge(40, null), undefined],
  ['congestion', gauge(0.1, 0), undefined],
] as const)('%s %j against the usual', (metric, figures, departure) => {
  expect(departureOf(metric, figures)).toEqual(departure)
})

test('a trend breaks at a gap, and a course with no history has no usual line', () => {
  const course = [10, 5, null, 0].map((value) => ({ clock: '', value, usual: null }))
  expect(trendPaths(course, 30, 10)).toEqual({ value: 'M0.0 0.0h0L10.0 5.0M30.0 10.0h0', usual: '' })
  expect(courseTable('speed', { ...gauge(1, null), course }, '').chart.values).toEqual([1])
})

test('days and ages', () => {
  expect(addDays('2026-03-01', -1)).toBe('2026-02-28')
  expect([45, 150, 5000].map(ageOf)).toEqual(['45 分钟', '2 小时', '3 天'])
})
