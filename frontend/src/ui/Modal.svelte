<!-- @component The top layer, open for as long as it is mounted. It holds the focus, and gives it back on closing. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    /** With an anchor it is a popover beside that element, which a click outside closes. */
    anchor?: HTMLElement
    width: number
    onclose: () => void
    children: Snippet
  }
  let { label, anchor, width, onclose, children }: Props = $props()

  const margin = 8

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus()
    return () => {
      const heldFocus = document.activeElement === document.body || dialog.contains(document.activeElement)
      if (heldFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    }
  }

  function place(dialog: HTMLDialogElement) {
    if (!anchor) return
    const { left, top, bottom } = anchor.getBoundingClientRect()
    const above = top > innerHeight - bottom && innerHeight - bottom < 400
    dialog.style.left = `${Math.max(margin, Math.min(left, innerWidth - width - margin))}px`
    dialog.style[above ? 'bottom' : 'top'] = `${(above ? innerHeight - top : bottom) + 4}px`
    dialog.style.maxHeight = `${(above ? top : innerHeight - bottom) - 2 * margin}px`
  }

  function oncancel(event: Event) {
    event.preventDefault()
    onclose()
  }
</script>

<dialog
  class={{ popover: anchor }}
  aria-label={label}
  style:width="{width}px"
  {@attach place}
  {@attach open}
  {oncancel}
  {onclose}
  onmousedown={(event) => anchor && event.target === event.currentTarget && oncancel(event)}
>
  {@render children()}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 48px);
    max-height: calc(100vh - 64px);
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-high);
    color: var(--text);
    font-weight: 400;
    outline: none;
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  .popover {
    inset: auto;
    margin: 0;
    border-color: var(--line-strong);
  }

  .popover::backdrop {
    background: none;
  }
</style>
