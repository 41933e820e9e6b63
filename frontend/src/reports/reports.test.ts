import { expect, test } from 'vitest'
import type { Mention, Section } from '../api/types'
import { piecesOf } from './mentions'
import { canShift, moveBlock, moveSection, numbersOf, shiftSection } from './outline'
import { recentMonths } from './periods'

/** Each word is a key and a depth. */
const outline = (words: string): Section[] =>
  words.split(' ').map(([key = '', depth]) => ({ key, heading: key, depth: Number(depth), blocks: [{ text: key }] }))
const shown = (sections: Section[]) => numbersOf(sections, 'zh').map((number, i) => number + sections[i]?.key)

test('sections move and change level with their subsections', () => {
  const sections = outline('a0 b1 c2 d1 e0 f1')
  moveSection(sections, 1, 1)
  moveSection(sections, 4, -1)
  moveSection(sections, 1, 1) // the last of its parent stays
  expect(shown(sections)).toEqual(['一、e', '（一）f', '二、a', '（一）d', '（二）b', '1.c'])
  expect([0, 2, 3].map((at) => canShift(sections, at, 1))).toEqual([false, false, false])
  shiftSection(sections, 4, -1)
  expect(shown(sections).slice(4)).toEqual(['三、b', '（一）c'])
  expect(moveBlock(sections, 1, 0, -1)).toBe('e/1')
  expect(moveBlock(sections, 0, 0, -1)).toBeUndefined()
})

test('a mention is counted in characters, and dropped once the text has changed', () => {
  const mention: Mention = { id: '', place: '', start: 2, end: 5, text: '12起', state: 'matched', sentence: '' }
  expect(piecesOf('𠮷有12起。', [mention]).map(({ text }) => text)).toEqual(['𠮷有', '12起', '。'])
  expect(piecesOf('𠮷有13起。', [mention])).toEqual([{ text: '𠮷有13起。' }])
})

test('the months offered are whole ones that have data', () => {
  const today = '2026-02-10'
  expect(recentMonths({ from: '2025-12-20', to: today }, today)).toEqual(['2026年1月', '2025年12月'])
  expect(recentMonths({ from: '2026-02-01', to: today }, today)).toEqual(['2026年2月'])
})
