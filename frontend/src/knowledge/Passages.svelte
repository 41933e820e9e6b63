<!-- @component A document's text. It draws the passages around the reader, and more as she scrolls. -->
<script lang="ts">
  import { tick, untrack } from 'svelte'
  import type { Passage } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Marked from './Marked.svelte'

  interface Props {
    passages: Passage[]
    /** The position of a passage to start at and set apart. The words are marked in that one alone, or else in all. */
    cited?: number
    words?: string[]
  }
  let { passages, cited, words }: Props = $props()

  const batch = 40
  const nearPixels = 600

  let scroller: HTMLElement
  let first = $state(0)
  let end = $state(0)

  const drawn = (position: number) => scroller.querySelector<HTMLElement>(`[data-position="${position}"]`)

  export async function scrollTo(position: number) {
    first = Math.max(0, position - batch)
    end = position + batch
    await tick()
    scroller?.scrollTo(0, position > 0 ? (drawn(position)?.offsetTop ?? 0) - (position === cited ? 56 : 8) : 0)
  }

  $effect(() => {
    void passages
    untrack(() => void scrollTo(cited ?? 0))
  })

  async function onscroll() {
    const { scrollTop, scrollHeight, clientHeight } = scroller
    if (scrollHeight - scrollTop - clientHeight < nearPixels && end < passages.length) end += batch
    const anchor = drawn(first)
    if (scrollTop > nearPixels || first === 0 || !anchor) return
    // WebKit has no scroll anchoring to keep the reader's place.
    const { offsetTop } = anchor
    first = Math.max(0, first - batch)
    await tick()
    scroller.scrollTop += anchor.offsetTop - offsetTop
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
<div class="passages" role="region" aria-label={t.knowledge.text} tabindex="0" bind:this={scroller} {onscroll}>
  {#each passages.slice(first, end) as { id, locator, chapter, text }, offset (id)}
    {const position = $derived(first + offset)}
    <div data-position={position}>
      {#if chapter && chapter !== passages[position - 1]?.chapter}<h3>{chapter}</h3>{/if}
      <section aria-current={position === cited || undefined}>
        <h4>{locator}</h4>
        <p><Marked {text} words={cited === undefined || position === cited ? words : []} /></p>
      </section>
    </div>
  {:else}
    <p class="none quiet">{t.knowledge.noHits}</p>
  {/each}
</div>

<style>
  .passages {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 8px 8px 32px;
    overflow-y: auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }

  [data-position] {
    max-width: 860px;
  }

  h3 {
    padding: 14px 12px 4px;
    color: var(--text-quiet);
    font-size: 13px;
  }

  h4 {
    font-size: inherit;
    font-weight: 600;
  }

  section {
    padding: 8px 12px;
    border-radius: 8px;
    line-height: 1.8;
  }

  section[aria-current] {
    background: var(--accent-wash);
  }

  p {
    white-space: pre-wrap;
  }

  .none {
    padding: 12px;
  }
</style>
