<script lang="ts">
  import Route from '@lucide/svelte/icons/route'
  import { call } from '../api/transport'
  import Templates from '../data/Templates.svelte'
  import { t } from '../i18n/text.svelte'
  import DropZone from '../import/DropZone.svelte'
  import FirstSteps from '../import/FirstSteps.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import PageFrame from '../shell/PageFrame.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import Board from './Board.svelte'
  import FocusPicker from './FocusPicker.svelte'

  // A page left open must come to say that its readings are stale.
  const refreshMilliseconds = 120_000

  const shown = new Resource(async (signal) => {
    void [workspace.datasets, preferences.language]
    const { focus } = navigation
    return { focus, overview: await call('overview', focus, { signal }) }
  })
  const overview = $derived(shown.value?.overview)
  const empty = $derived(overview && !overview.covers && !overview.events && !overview.events_fault)

  $effect(() => {
    const timer = setInterval(() => document.hidden || navigation.focus.day || shown.reload(), refreshMilliseconds)
    return () => clearInterval(timer)
  })
</script>

{#snippet picker()}<FocusPicker {overview} bind:focus={navigation.focus} />{/snippet}

<PageFrame
  title={empty ? t.shell.network : (navigation.focus.region ?? t.overview.network)}
  sidebar={empty ? undefined : picker}
>
  <div class={['sheet', { empty }]} aria-busy={shown.loading && shown.value?.focus !== navigation.focus}>
    <Loaded resource={shown}>
      {#snippet children({ overview, focus })}
        {#if !empty}<Board {overview} {focus} />{/if}
        {#if !overview.covers}
          <DropZone icon={Route} title={t.overview.emptyTitle} text={t.overview.emptyText}>
            <FirstSteps />
            <Templates brief />
          </DropZone>
        {/if}
      {/snippet}
    </Loaded>
  </div>
</PageFrame>

<style>
  .sheet {
    grid-template-columns: minmax(0, 1400px);
    grid-auto-rows: max-content;
    padding-top: 12px;
  }

  .empty {
    display: flex;
  }

  [aria-busy='true'] {
    opacity: 0.55;
    transition: opacity 0.15s 0.2s;
  }
</style>
