import type { Mention } from '../api/types'
import { t } from '../i18n/text.svelte'

export const isFlagged = ({ state }: Mention) => state !== 'matched'

/** Says what is wrong with a flagged figure. */
export function complaint({ state, text, was = '', source = '' }: Mention): string {
  if (state === 'unsupported') return t.reports.unsupported(text)
  return was === text ? t.reports.misplaced(text, source) : t.reports.changed(text, was)
}

/** Cuts a text at its mentions. One that the text has outrun since it was checked is left out. */
export function piecesOf(text: string, mentions: Mention[]): { text: string; mention?: Mention }[] {
  const characters = [...text]
  const slice = (start: number, end?: number) => characters.slice(start, end).join('')
  const pieces = []
  let done = 0
  for (const mention of mentions) {
    if (mention.start < done || slice(mention.start, mention.end) !== mention.text) continue
    pieces.push({ text: slice(done, mention.start) }, { text: mention.text, mention })
    done = mention.end
  }
  return [...pieces, { text: slice(done) }].filter((piece) => piece.text)
}
