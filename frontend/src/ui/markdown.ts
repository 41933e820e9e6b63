import { Marked, type MarkedToken, type Token } from 'marked'

/** Markdown, reduced to what an answer may show. There is no node for HTML, a link or an image. */
export type MarkdownNode =
  | string
  /** A reference, written [1]. */
  | { cite: number }
  | {
      tag: 'p' | 'strong' | 'em' | 'code' | 'pre' | 'ul' | 'ol' | 'li' | 'blockquote'
      start?: number
      children: MarkdownNode[]
    }

// With these rules off, what they would match stays in the text as it was written.
const off = () => undefined
const marked = new Marked({
  gfm: false,
  extensions: [
    {
      name: 'cite',
      level: 'inline',
      tokenizer(source) {
        const raw = /^\[[1-9]\d{0,2}\]/.exec(source)?.[0]
        return raw ? { type: 'cite', raw } : undefined
      },
    },
  ],
  tokenizer: {
    html: off,
    tag: off,
    link: off,
    reflink: off,
    autolink: off,
    def: off,
    heading: off,
    lheading: off,
    hr: off,
  },
})

export function parseMarkdown(source: string): MarkdownNode[] {
  return nodesOf(marked.lexer(source))
}

function nodesOf(tokens: Token[]): MarkdownNode[] {
  return (tokens as (MarkedToken | { type: 'cite'; raw: string })[]).flatMap((token): MarkdownNode | MarkdownNode[] => {
    switch (token.type) {
      case 'space':
        return []
      case 'cite':
        return { cite: Number(token.raw.slice(1, -1)) }
      case 'paragraph':
        return { tag: 'p', children: nodesOf(token.tokens) }
      case 'strong':
      case 'em':
      case 'blockquote':
        return { tag: token.type, children: nodesOf(token.tokens) }
      case 'codespan':
        return { tag: 'code', children: [token.text] }
      case 'code':
        return { tag: 'pre', children: [token.text] }
      case 'list':
        return { tag: token.ordered ? 'ol' : 'ul', start: token.start || undefined, children: nodesOf(token.items) }
      case 'list_item':
        return { tag: 'li', children: nodesOf(token.tokens) }
      case 'text':
        return token.tokens ? nodesOf(token.tokens) : token.text
      case 'escape':
        return token.text
      case 'br':
        return '\n'
      default:
        return token.raw
    }
  })
}

/** The words alone, for a screen reader. */
export function plainText(source: string): string {
  const textOf = (node: MarkdownNode): string =>
    typeof node === 'string' ? node : 'cite' in node ? `[${node.cite}]` : node.children.map(textOf).join('')
  return parseMarkdown(source).map(textOf).join('\n')
}
