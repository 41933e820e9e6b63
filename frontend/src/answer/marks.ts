export interface Piece {
  text: string
  marked: boolean
}

/** Cuts a question into pieces, marking wherever one of the words stands, whatever its case. */
export function markWords(question: string, words: string[]): Piece[] {
  const patterns = words
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    // A Latin word is not marked inside a longer one.
    .map((word) => `${/^[a-z]/i.test(word) ? '(?<![a-z])' : ''}${word}${/[a-z]$/i.test(word) ? '(?![a-z])' : ''}`)
  const pieces = patterns.length > 0 ? question.split(new RegExp(`(${patterns.join('|')})`, 'i')) : [question]
  return pieces.map((text, i) => ({ text, marked: i % 2 === 1 })).filter(({ text }) => text)
}
