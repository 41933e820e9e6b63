<script lang="ts" generics="Item extends { id: string }">
  import Plus from '@lucide/svelte/icons/plus'
  import type { Snippet } from 'svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import SearchBox from '../ui/SearchBox.svelte'

  interface Props {
    words: Record<'fresh' | 'search' | 'none' | 'noneFound' | 'earlier', string>
    label: string
    /** The list is fetched again when any state that this reads changes. */
    find: (request: { search: string; limit: number }, signal: AbortSignal) => Promise<Item[]>
    current: string | undefined
    titleOf: (item: Item) => string
    /** With no id, a new one is wanted. */
    onopen: (id?: string) => void
    details: Snippet<[Item]>
  }
  let { words, label, find, current, titleOf, onopen, details }: Props = $props()

  const atOnce = 50
  let search = $state('')
  let limit = $state(atOnce)
  const found = new Resource((signal) => find({ search, limit }, signal))
</script>

<button type="button" class="button" onclick={() => onopen()}><Plus size={14} />{words.fresh}</button>
<div class="search"><SearchBox label={words.search} onsearch={(text) => (search = text)} /></div>
<Loaded resource={found}>
  {#snippet children(all)}
    <ul class="unmarked" aria-label={label}>
      {#each all as item (item.id)}
        <li>
          <button type="button" class="item" aria-current={item.id === current} onclick={() => onopen(item.id)}>
            <span class="title" title={titleOf(item)}>{titleOf(item)}</span>
            <span class="row">{@render details(item)}</span>
          </button>
        </li>
      {:else}
        <li class="none quiet">{search ? words.noneFound : words.none}</li>
      {/each}
      {#if all.length >= limit}
        <li><button type="button" class="button ghost" onclick={() => (limit += atOnce)}>{words.earlier}</button></li>
      {/if}
    </ul>
  {/snippet}
</Loaded>

<style>
  .search {
    margin: 8px 0;
  }

  .search :global(input.field) {
    width: 100%;
  }

  ul {
    overflow-y: auto;
  }

  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 7px 8px 8px;
  }

  .title {
    max-height: 3.1em;
    overflow: hidden;
  }

  .none {
    padding: 4px 8px;
  }
</style>
