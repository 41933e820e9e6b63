<!--
@component Text that is edited where it stands, with its figures marked.
While it has the caret the browser owns its content, so that undo and input methods work; the marks are laid again when it leaves.
-->
<script lang="ts">
  import { composes, isEnter } from '../ui/keys'
  import { aroundCaret } from './caret'
  import type { Editor } from './editor.svelte'
  import { piecesOf } from './mentions'

  interface Props {
    editor: Editor
    /** As a mention has it. */
    place: string
    label: string
    hint?: string
    text: string | undefined
    /** Called in place of a line break, with the lines and the caret's position in the last. */
    onbreak?: (lines: string[], caret: number) => void
    /** Called for Backspace at the start. */
    onjoin?: () => void
  }
  let { editor, place, label, hint = label, text = $bindable(), onbreak, onjoin }: Props = $props()

  let element: HTMLElement
  let focused = $state(false)
  const mentions = $derived(editor.mentionsAt(place))

  function paint(element: HTMLElement) {
    const pieces = piecesOf(text ?? '', mentions)
    if (!focused || element.textContent !== (text ?? '')) {
      element.replaceChildren(
        ...pieces.map(({ text, mention }) =>
          mention ? Object.assign(document.createElement('mark'), { textContent: text }) : text,
        ),
      )
    }
    const unplaced = pieces.flatMap(({ mention }) => mention ?? [])
    for (const mark of element.querySelectorAll('mark')) {
      const at = unplaced.findIndex(({ text }) => text === mark.textContent)
      const mention = at < 0 ? undefined : unplaced.splice(0, at + 1).pop()
      mark.className = mention?.state ?? ''
      mark.dataset.id = mention?.id ?? ''
      mark.classList.toggle('chosen', mention !== undefined && mention.id === editor.chosen)
    }
  }

  function insert(lines: string[]) {
    const [before, after] = aroundCaret(element)
    const broken = lines.with(0, before + lines[0])
    const last = broken.pop() ?? ''
    onbreak?.([...broken, last + after], last.length)
  }

  function onkeydown(event: KeyboardEvent) {
    if (isEnter(event)) {
      event.preventDefault()
      if (!event.altKey) return insert(['', ''])
      const caret = [...aroundCaret(element)[0]].length
      editor.chosen = (mentions.find(({ end }) => end >= caret) ?? mentions.at(-1))?.id
    } else if (event.key === 'Backspace' && !composes(event) && onjoin) {
      const [before, after] = aroundCaret(element)
      if (before || after !== element.textContent) return
      event.preventDefault()
      onjoin()
    }
  }

  function onpaste(event: ClipboardEvent) {
    const lines = (event.clipboardData?.getData('text/plain') ?? '').split(/\s*[\r\n]\s*/)
    if (lines.length < 2) return
    event.preventDefault()
    const filled = lines.filter((line) => line.trim())
    if (onbreak && filled.length > 1) insert(filled)
    else document.execCommand('insertText', false, filled.join(' ')) // the one way to insert that can be undone
  }

  function onclick({ target }: MouseEvent) {
    if (target instanceof HTMLElement && target.dataset.id && getSelection()?.isCollapsed) {
      editor.chosen = target.dataset.id
    }
  }
</script>

<span
  bind:this={element}
  class={{ empty: !text }}
  contenteditable="plaintext-only"
  role="textbox"
  tabindex="0"
  spellcheck="false"
  aria-label={label}
  data-hint={hint}
  data-place={place}
  oninput={() => (text = element.textContent.replace(/\n$/, '').replaceAll('\n', ' '))}
  onfocus={() => (focused = true)}
  onblur={() => queueMicrotask(() => (focused = document.activeElement === element))}
  {onkeydown}
  {onpaste}
  {onclick}
  {@attach paint}
></span>

<style>
  span {
    outline: none;
    white-space: pre-wrap;
    cursor: text;
  }

  .empty {
    display: inline-block;
    text-indent: 0;
  }

  .empty::after {
    color: var(--text-quiet);
    content: attr(data-hint);
  }

  .empty :global(br) {
    display: none;
  }

  span :global(mark) {
    background: none;
    color: inherit;
    text-underline-offset: 5px;
  }

  span :global(.matched) {
    text-decoration: underline dotted var(--accent) 1.5px;
    cursor: pointer;
  }

  span :global(:is(.matched:hover, .chosen)) {
    background: var(--highlight);
  }

  span :global(:is(.changed, .unsupported)) {
    background: var(--danger-wash);
    color: var(--danger);
    text-decoration: underline wavy 1px;
    cursor: pointer;
  }
</style>
