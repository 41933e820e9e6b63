<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera'
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import type { Evidence } from '../answer/actions'
  import EvidencePanel from '../answer/EvidencePanel.svelte'
  import { t } from '../i18n/text.svelte'
  import DropZone from '../import/DropZone.svelte'
  import FirstSteps from '../import/FirstSteps.svelte'
  import { importer } from '../import/importer.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import PageFrame from '../shell/PageFrame.svelte'
  import { attempt, feedback } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { currentAlbum } from './album.svelte'
  import KeyList from './KeyList.svelte'
  import OpenPhoto from './OpenPhoto.svelte'
  import { firstOf, listed, neighbour } from './queue'
  import Queue from './Queue.svelte'
  import { shortcutOf } from './shortcuts'

  const album = currentAlbum()
  const id = $derived(navigation.photo)
  const filter = $derived({ stage: album.stage, search: album.search })
  const start = new Resource(async (signal) => {
    void album.revision
    const { tally, entries } = await listed({ unreviewed: true }, 0, 1, signal)
    return { tally, first: entries[0]?.photo.id ?? (await firstOf({})) }
  })
  const tally = $derived(start.value?.tally)
  const empty = $derived(!start.value?.first && !tally?.arriving && !album.running && album.failures.length === 0)
  let evidence = $derived.by<Evidence | undefined>(() => void id)
  let helping = $state(false)
  let moving: Promise<unknown> = Promise.resolve()

  $effect(() => {
    if (!start.loading) navigation.photo ??= start.value?.first
  })

  /** Moves go one after another, so that three quick keys move three photos. */
  function move(by: 1 | -1) {
    moving = moving.then(() => attempt(async () => id && (navigation.photo = (await neighbour(id, by, filter)) ?? id)))
  }

  /** After a review comes the next photo that has none, round the end of the list. */
  async function advance(from: string, said: string) {
    album.revision++
    const rest = album.stage === 'reviewed' ? filter : { search: album.search, unreviewed: true }
    const next = (await neighbour(from, 1, rest)) ?? (album.stage === 'reviewed' ? from : await firstOf(rest))
    feedback.tell(next ? said : said + t.photos.allReviewed)
    if (id === from) navigation.photo = next ?? from
  }

  /** The open photo is not in this workspace, or no longer. */
  async function leave(gone: string) {
    navigation.photo = (await neighbour(gone, 1, filter)) ?? (await firstOf({}))
    album.revision++
  }

  function onkeydown(event: KeyboardEvent) {
    const key = shortcutOf(event)
    if (key === 'H') helping = true
    else if (key === 'J' || key === 'K') move(key === 'J' ? 1 : -1)
    else return
    event.preventDefault()
  }
</script>

<svelte:window {onkeydown} onpaste={(event) => importer.paste(event)} />

{#snippet sidebar()}
  {#if tally}<Queue {album} {tally} {filter} />{/if}
{/snippet}

{#snippet actions()}
  <IconButton icon={ChevronUp} label="{t.photos.keys.K} (K)" onclick={() => move(-1)} />
  <IconButton icon={ChevronDown} label="{t.photos.keys.J} (J)" onclick={() => move(1)} />
  <button type="button" class="button ghost" onclick={() => (helping = true)}>
    <Keyboard size={14} />{t.photos.shortcuts}
  </button>
{/snippet}

{#snippet panel()}
  {#key evidence}
    {#if evidence}<EvidencePanel {evidence} onclose={() => (evidence = undefined)} />{/if}
  {/key}
{/snippet}

<PageFrame
  title={id ? t.photos.named(id) : t.photos.title}
  sidebar={empty ? undefined : sidebar}
  actions={id ? actions : undefined}
  panel={evidence && panel}
>
  {#if id}
    {#key id}
      <OpenPhoto {id} {album} onshow={(shown) => (evidence = shown)} onreviewed={advance} ongone={leave} />
    {/key}
  {:else}
    <div class="empty fill">
      <Loaded resource={start}>
        <DropZone icon={Camera} title={t.photos.emptyTitle} text={t.photos.emptyText}>
          <FirstSteps wanted="pictures" folder />
        </DropZone>
      </Loaded>
    </div>
  {/if}
</PageFrame>
{#if helping}<KeyList onclose={() => (helping = false)} />{/if}

<style>
  .empty {
    padding: 20px;
  }
</style>
