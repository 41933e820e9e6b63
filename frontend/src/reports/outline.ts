import type { Block, Section } from '../api/types'

export const deepest = 2
const depthOf = (section?: Section) => section?.depth ?? 0

function spelled(count: number): string {
  const digit = (n: number) => (n > 0 ? '一二三四五六七八九'.charAt(n - 1) : '')
  if (count < 10) return digit(count)
  return count > 99 ? String(count) : `${count < 20 ? '' : digit(Math.floor(count / 10))}十${digit(count % 10)}`
}

/** Each section's number as official documents have it: 一、, （一） and 1. Opening words have none. */
export function numbersOf(sections: Section[], lang: string): string[] {
  const counts = [0, 0, 0]
  return sections.map((section) => {
    if (section.heading === undefined) return ''
    const depth = depthOf(section)
    const count = (counts[depth] = (counts[depth] ?? 0) + 1)
    counts.fill(0, depth + 1)
    if (lang === 'en') return `${counts.slice(0, depth + 1).join('.')}${depth ? '' : '.'} `
    return [`${spelled(count)}、`, `（${spelled(count)}）`, `${count}.`][depth] ?? ''
  })
}

/** The position after a section and its subsections. */
export function endOf(sections: Section[], at: number): number {
  const next = sections.findIndex((section, i) => i > at && depthOf(section) <= depthOf(sections[at]))
  return next < 0 ? sections.length : next
}

/** The position of the section before or after this one under the same parent, if there is one. */
export function siblingOf(sections: Section[], at: number, step: -1 | 1): number | undefined {
  const depth = depthOf(sections[at])
  const found = step > 0 ? endOf(sections, at) : sections.findLastIndex((s, i) => i < at && depthOf(s) <= depth)
  return sections[found] && depthOf(sections[found]) === depth ? found : undefined
}

/** Moves a section past its sibling, each with its subsections. */
export function moveSection(sections: Section[], at: number, step: -1 | 1) {
  const sibling = siblingOf(sections, at, step)
  if (sibling === undefined) return
  const [first, second] = [Math.min(at, sibling), Math.max(at, sibling)]
  sections.splice(first, 0, ...sections.splice(second, endOf(sections, second) - second))
}

/** Whether a section and its subsections can go a level up or down. */
export function canShift(sections: Section[], at: number, step: -1 | 1): boolean {
  if (step < 0) return depthOf(sections[at]) > 0
  const family = sections.slice(at, endOf(sections, at))
  return siblingOf(sections, at, -1) !== undefined && family.every((section) => depthOf(section) < deepest)
}

export function shiftSection(sections: Section[], at: number, step: -1 | 1) {
  for (const section of sections.slice(at, endOf(sections, at))) section.depth = depthOf(section) + step
}

/** Adds an empty section after this one's subsections, and gives its key. */
export function addSection(sections: Section[], after: number): string {
  const key = `added-${crypto.getRandomValues(new Uint32Array(1)).join('')}`
  sections.splice(endOf(sections, after), 0, { key, heading: '', depth: depthOf(sections[after]), blocks: [{}] })
  return key
}

/** Moves a block by one place, into the next section if it is at the edge of its own. It gives where it went. */
export function moveBlock(sections: Section[], at: number, index: number, step: -1 | 1): string | undefined {
  const from = sections[at]
  const into = from?.blocks[index + step] ? from : sections[at + step]
  if (!from || !into) return undefined
  const position = into === from ? index + step : step > 0 ? 0 : into.blocks.length
  into.blocks.splice(position, 0, ...from.blocks.splice(index, 1))
  return `${into.key}/${position}`
}

export const isParagraph = ({ table, chart, photo }: Block) => table === undefined && chart === undefined && !photo
