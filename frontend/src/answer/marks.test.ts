import { expect, test } from 'vitest'
import { markWords } from './marks'

test.each([
  ['雨天有多少案件', [], '雨天有多少案件'],
  ['雨天夜里有多少案件', ['雨', '雨天', '夜里'], '«雨天»«夜里»有多少案件'],
  ['cases in Rain or training', ['rain'], 'cases in «Rain» or training'],
  ['罚款(含+税)多少', ['(含+税)', '', '别处'], '罚款«(含+税)»多少'],
])('%s', (question, words, expected) => {
  const pieces = markWords(question, words).map(({ text, marked }) => (marked ? `«${text}»` : text))
  expect(pieces.join('')).toBe(expected)
})
