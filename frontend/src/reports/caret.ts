import { tick } from 'svelte'

/** An element's text before and after the selection in it. */
export function aroundCaret(element: HTMLElement): [before: string, after: string] {
  const text = element.textContent
  const selection = getSelection()
  if (!selection?.rangeCount || !element.contains(selection.anchorNode)) return [text, '']
  const selected = selection.getRangeAt(0)
  const before = new Range()
  before.selectNodeContents(element)
  before.setEnd(selected.startContainer, selected.startOffset)
  const start = before.toString().length
  return [text.slice(0, start), text.slice(start + selected.toString().length)]
}

/** Puts the caret into the text at a place of the report, once the page has caught up. */
export async function focusPlace(place: string, offset = 0) {
  await tick()
  const element = document.querySelector<HTMLElement>(`[data-place="${CSS.escape(place)}"]`)
  if (!element) return
  element.focus()
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  for (let node = texts.nextNode(); node instanceof Text; node = texts.nextNode()) {
    if (offset <= node.length) return getSelection()?.collapse(node, offset)
    offset -= node.length
  }
}
