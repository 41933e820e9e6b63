<!-- @component The photos of the queue. Only those near the eye are fetched and drawn. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import { untrack } from 'svelte'
  import type { AlbumFilter } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import type { Album } from './album.svelte'
  import { listed, placeOf } from './queue'
  import VerdictTag from './VerdictTag.svelte'

  let { album, filter }: { album: Album; filter: AlbumFilter } = $props()

  const rowHeight = 56
  /** The rows are fetched anew each time that this many have scrolled by. */
  const stride = 10
  let scroller: HTMLElement
  let top = $state(0)
  let height = $state(0)
  const offset = $derived(Math.max(0, Math.floor(top / rowHeight / stride) - 1) * stride)
  const limit = $derived((Math.ceil(height / rowHeight / stride) + 3) * stride)
  const page = new Resource(async (signal) => {
    void album.revision
    return { offset, ...(await listed(filter, offset, limit, signal)) }
  })

  async function reveal(id: string) {
    const { offset = 0, entries = [] } = page.value ?? {}
    const near = entries.findIndex(({ photo }) => photo.id === id)
    const y = (near >= 0 ? offset + near : await placeOf(id, filter)) * rowHeight
    if (id === navigation.photo)
      scroller?.scrollTo(0, Math.min(y, Math.max(scroller.scrollTop, y + rowHeight - height)))
  }

  const ready = $derived(page.value !== undefined)
  $effect(() => {
    const id = navigation.photo
    if (id && ready) untrack(() => reveal(id)).catch(console.warn)
  })
</script>

<div class="scroller" bind:this={scroller} bind:clientHeight={height} onscroll={() => (top = scroller.scrollTop)}>
  <Loaded resource={page}>
    {#snippet children({ offset, entries, total })}
      <ul
        class="unmarked"
        aria-label={t.photos.queue}
        style:height="{total * rowHeight}px"
        style:padding-top="{offset * rowHeight}px"
      >
        {#each entries as { photo, stage, verdict, thumbnail }, i (photo.id)}
          <li style:height="{rowHeight}px" aria-posinset={offset + i + 1} aria-setsize={total}>
            <button
              type="button"
              class="item"
              title={photo.name}
              aria-current={photo.id === navigation.photo}
              onclick={() => (navigation.photo = photo.id)}
            >
              <img src={thumbnail && `data:image/jpeg;base64,${thumbnail}`} alt="" draggable="false" />
              <span class="lines grow">
                <span class="row">
                  {photo.id}<span class="grow clip quiet">{photo.name}</span>
                  {#if album.drafts.of(photo)}<Pencil size={12} aria-label={t.photos.unsaved} />{/if}
                </span>
                <span class="row">
                  {#if stage === 'reviewed' && verdict}
                    <VerdictTag {verdict} />
                  {:else}
                    <span class="clip quiet">
                      {t.photos.stages[stage]}{verdict ? ` · ${t.photos.verdicts[verdict]}` : ''}
                    </span>
                  {/if}
                </span>
              </span>
            </button>
          </li>
        {:else}
          <li class="none quiet">{t.photos.noneListed}</li>
        {/each}
      </ul>
    {/snippet}
  </Loaded>
</div>

<style>
  .scroller {
    flex: 1;
    margin-right: -6px;
    overflow: hidden scroll;
    overflow-anchor: none;
  }

  .item {
    height: calc(100% - 1px);
    padding: 0 4px 0 6px;
  }

  img {
    flex: none;
    width: 54px;
    height: 42px;
    border-radius: 4px;
    background: var(--hover);
    object-fit: cover;
  }

  .lines {
    display: grid;
    gap: 1px;
  }

  .row {
    gap: 5px;
    white-space: nowrap;
  }

  .none {
    padding: 4px 8px;
  }
</style>
