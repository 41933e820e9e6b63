<!-- @component One run: what it did, its replay and its rerun. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { call } from '../api/transport'
  import KeepAsCase from '../evals/KeepAsCase.svelte'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import { duration } from '../ui/duration'
  import { attempt, save } from '../ui/feedback.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import type { RunHistory } from './history.svelte'
  import Replay from './Replay.svelte'
  import Rerun from './Rerun.svelte'
  import StatusTag from './StatusTag.svelte'
  import TimelineView from './TimelineView.svelte'

  let { id, history, ondeleted }: { id: string; history: RunHistory; ondeleted: () => void } = $props()

  let view = $state<keyof typeof t.traces.views>('timeline')
  /** The latest rerun that was started here. */
  let rerun = $state<string>()
  const timeline = new Resource(() => (void preferences.language, call('timeline', { id })))

  const download = () => attempt(async () => save(await call('exportTrace', { id })))

  async function remove() {
    if (await history.confirmDelete([id])) ondeleted()
  }
</script>

<div class={['fill', { waiting: !timeline.value }]}>
  <Loaded resource={timeline}>
    {#snippet children(run)}
      <header>
        <div class="row">
          <StatusTag status={run.status} {history} />
          {#if run.rerun_of}<span class="tag accent">{t.traces.rerunTag}</span>{/if}
          <h2 class="grow clip" title={run.subject}>{run.subject}</h2>
          <KeepAsCase {id} />
          <button type="button" class="button ghost" onclick={download}><Download size={14} />{t.traces.export}</button>
          <button type="button" class="button ghost" onclick={remove}><Trash size={14} />{t.traces.delete}</button>
        </div>
        <div class="row">
          <Tabs label={t.traces.viewsLabel} names={t.traces.views} bind:current={view} />
          <p class="grow clip quiet">
            {[
              run.id,
              run.started,
              t.traces.took(duration(run.elapsed_ms)),
              run.model_calls > 0 ? t.answer.modelCalls(run.model_calls) : t.answer.noModel,
              ...(run.prompt_tokens ? [t.traces.tokens(run.prompt_tokens, run.completion_tokens ?? 0)] : []),
            ].join(' · ')}
          </p>
        </div>
      </header>
      {#if view === 'timeline'}
        <TimelineView {run} />
      {:else if view === 'replay'}
        <div class="sheet"><Replay {id} /></div>
      {:else}
        <div class="sheet"><Rerun {run} bind:rerun /></div>
      {/if}
    {/snippet}
  </Loaded>
</div>

<style>
  .waiting {
    padding: 16px 20px;
  }

  header {
    padding: 10px 12px 0 20px;
    box-shadow: inset 0 -1px var(--line);
  }

  h2 {
    font-size: 15px;
  }

  p {
    padding-right: 8px;
    text-align: right;
  }
</style>
