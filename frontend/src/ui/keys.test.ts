import { expect, test } from 'vitest'
import { isEnter } from './keys'

test.each([
  ['plain', { key: 'Enter', keyCode: 13, isComposing: false }, true],
  ['confirming a composition in Chromium', { key: 'Enter', keyCode: 13, isComposing: true }, false],
  ['confirming a composition in WebKit', { key: 'Enter', keyCode: 229, isComposing: false }, false],
])('Enter, %s', (_, key, sends) => {
  expect(isEnter(key)).toBe(sends)
})
