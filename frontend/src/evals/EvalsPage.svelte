<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import PageFrame from '../shell/PageFrame.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import NewRun from './NewRun.svelte'
  import RunProgress from './RunProgress.svelte'
  import { runner } from './runner.svelte'
  import StoredRun from './StoredRun.svelte'

  const summary = new Resource(() => (void [preferences.language, runner.ended], call('evalSummary', {})))

  function ondeleted() {
    runner.shown = undefined
    summary.reload()
  }
</script>

<!-- The user's cases are edited in another program. -->
<svelte:window onfocus={() => summary.reload()} />

<PageFrame title={t.shell.evals}>
  {#snippet sidebar()}
    <button type="button" class="item" aria-current={!runner.shown} onclick={() => (runner.shown = undefined)}>
      <Plus size={15} />{t.evals.newRun}
    </button>
    <h2>{t.evals.history}</h2>
    <ul class="unmarked" aria-label={t.evals.history}>
      {#each summary.value?.runs ?? [] as { id, started, passed, cases, setup } (id)}
        <li>
          <button
            type="button"
            class="item run"
            title={setup}
            aria-current={runner.shown === id}
            onclick={() => (runner.shown = id)}
          >
            <span class="row"><span class="grow">{t.evals.name(id)}</span>{t.evals.passed(passed, cases)}</span>
            <span class="quiet clip">{setup}</span>
            <span class="quiet">{started.slice(0, 16)}</span>
          </button>
        </li>
      {:else}
        {#if summary.value}<li class="quiet none">{t.evals.noRuns}</li>{/if}
      {/each}
    </ul>
  {/snippet}

  {#if runner.running}<RunProgress />{/if}
  <div class={['fill', { waiting: !summary.value }]}>
    <Loaded resource={summary}>
      {#snippet children(known)}
        <!-- The form stays, so that the next run starts from the last one's choices. -->
        <div class={['fill', { away: runner.shown }]}><NewRun summary={known} /></div>
        {#if runner.shown}
          {#key runner.shown}<StoredRun id={runner.shown} summary={known} {ondeleted} />{/key}
        {/if}
      {/snippet}
    </Loaded>
  </div>
</PageFrame>

<style>
  ul {
    overflow-y: auto;
  }

  .run {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding-block: 6px;
  }

  .run .quiet {
    color: var(--text-soft);
    font-size: 12px;
  }

  .none {
    padding: 4px 8px;
  }

  .waiting {
    padding: 16px 20px;
  }

  .away {
    display: none;
  }
</style>
