<!-- @component The Photos page's sidebar. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import ImagePlus from '@lucide/svelte/icons/image-plus'
  import type { AlbumFilter, Stage, Tally } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import { formatNumber } from '../table/number'
  import IconButton from '../ui/IconButton.svelte'
  import SearchBox from '../ui/SearchBox.svelte'
  import type { Album } from './album.svelte'
  import QueueList from './QueueList.svelte'
  import QueueWork from './QueueWork.svelte'

  let { album, tally, filter }: { album: Album; tally: Tally; filter: AlbumFilter } = $props()

  const stages: (Stage | undefined)[] = [undefined, 'waiting', 'assessed', 'reviewed']

  // The box starts empty, so its search ends with it.
  $effect(() => () => (album.search = ''))
</script>

<div class="queue stack">
  <div class="row">
    <button type="button" class="add button" onclick={() => importer.pick('pictures')}>
      <ImagePlus size={14} />{t.photos.add}
    </button>
    <IconButton icon={FolderOpen} label={t.photos.addFolder} onclick={() => importer.pick('folder')} />
  </div>
  <QueueWork {album} {tally} />
  <div class="stages" role="group" aria-label={t.photos.stage}>
    {#each stages as stage (stage)}
      <button type="button" aria-pressed={stage === album.stage} onclick={() => (album.stage = stage)}>
        <strong>{formatNumber(stage ? tally[stage] : tally.waiting + tally.assessed + tally.reviewed)}</strong>
        <span>{t.photos.stages[stage ?? 'all']}</span>
      </button>
    {/each}
  </div>
  <SearchBox label={t.photos.search} onsearch={(text) => (album.search = text)} />
  {#key filter}<QueueList {album} {filter} />{/key}
</div>

<style>
  .queue {
    flex: 1;
    gap: 8px;
    min-height: 0;
  }

  .queue :global(input.field) {
    width: 100%;
  }

  .add {
    flex: 1;
  }

  .stages {
    display: flex;
  }

  .stages button {
    display: grid;
    flex: auto;
    padding: 3px 2px;
    border-radius: var(--radius);
    font-size: 13px;
    line-height: 1.4;
    text-align: center;
    white-space: nowrap;
  }

  .stages button:hover {
    background: var(--hover);
  }

  .stages [aria-pressed='true'] {
    background: var(--selected);
  }

  span {
    color: var(--text-soft);
    font-size: 11.5px;
  }
</style>
