<!-- @component How far the queue has come, with the way to stop it or take it up again, and what it could not do. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import type { Tally } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Notice from '../ui/Notice.svelte'
  import type { Album } from './album.svelte'

  let { album, tally }: { album: Album; tally: Tally } = $props()

  const left = $derived(tally.arriving + tally.waiting)
  let explaining = $state(false)

  function dismiss() {
    explaining = false
    album.dismiss()
  }
</script>

{#if album.running}
  {const stage = $derived(album.progress?.stage ?? t.import.reading)}
  <div class="work">
    <span class="clip quiet" role="status">{stage}</span>
    <div class="row">
      <progress aria-label={t.photos.queue} value={album.progress?.done ?? 0}></progress>
      <button type="button" class="button ghost" onclick={() => album.stop()}>{t.common.stop}</button>
    </div>
  </div>
{:else if left > 0 || album.paused}
  <button type="button" class="button primary" onclick={() => album.resume()}>
    <Play size={13} />{t.photos.resume(left)}
  </button>
  {#if tally.arriving > 0}
    <button type="button" class="button ghost" onclick={() => album.abandon()}>
      {t.photos.abandon(tally.arriving)}
    </button>
  {/if}
{/if}
{#if album.failures.length > 0}
  <button type="button" class="tag failed" onclick={() => (explaining = true)}>
    {t.photos.failures(album.failures.length, album.paused !== undefined)}
  </button>
{/if}

{#if explaining}
  <Dialog title={t.photos.failuresTitle} width={560} onclose={() => (explaining = false)}>
    <div class="stack">
      {#if album.paused}<Notice warning text={album.paused} />{/if}
      {#each album.failures as { name, text }, i (i)}<p><strong>{name}</strong><br />{text}</p>{/each}
    </div>
    {#snippet actions()}
      <button type="button" class="button" data-autofocus onclick={dismiss}>{t.common.done}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .work {
    display: grid;
    padding-left: 6px;
  }

  .tag {
    padding-block: 5px;
    white-space: normal;
  }

  p {
    font-size: 13px;
  }
</style>
