<!-- @component A run's scores and cases, or the run beside another. A case's trace takes their place until it is left. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { tick } from 'svelte'
  import { call } from '../api/transport'
  import type { EvalMeasure, EvalSummary, Result } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import Comparison from '../traces/Comparison.svelte'
  import { attempt, feedback } from '../ui/feedback.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import Cases from './Cases.svelte'
  import CaseTrace from './CaseTrace.svelte'
  import Misses from './Misses.svelte'
  import OutcomeTag from './OutcomeTag.svelte'
  import Scores from './Scores.svelte'
  import SideBySide from './SideBySide.svelte'

  let { id, summary, ondeleted }: { id: number; summary: EvalSummary; ondeleted: () => void } = $props()

  const report = new Resource(() => (void preferences.language, call('evalReport', { id })))
  const others = $derived(summary.runs.filter((run) => run.id !== id))
  let other = $state(0)
  const pair = $derived({ before: Math.min(id, other), after: Math.max(id, other) })
  let measure = $state<EvalMeasure>()
  /** The case whose trace is shown, and the same case in the earlier run if two are compared. */
  let opened = $state.raw<{ result: Result; before?: Result; from: Element | null }>()

  const open = (result: Result, before?: Result) => (opened = { result, before, from: document.activeElement })

  async function back() {
    const from = opened?.from
    opened = undefined
    await tick()
    if (from instanceof HTMLElement) from.focus()
  }

  async function remove() {
    const question = { title: t.evals.deleteTitle, text: t.evals.deleteText, action: t.evals.delete }
    if ((await feedback.confirm(question)) && (await attempt(() => call('deleteEval', { id })))) ondeleted()
  }
</script>

<div class={['sheet', { away: opened }]}>
  <Loaded resource={report}>
    {#snippet children(run)}
      <header class="row">
        <h2>{t.evals.name(id)}</h2>
        <p class="grow clip quiet" title={run.setup}>{run.started} · {run.setup}</p>
        {#if others.length > 0}
          <select class="field" aria-label={t.evals.compareWith} bind:value={other}>
            <option value={0}>{other ? t.evals.back : t.evals.compareWith}</option>
            {#each others as { id, setup } (id)}<option value={id}>{t.evals.name(id)} · {setup}</option>{/each}
          </select>
        {/if}
        <button type="button" class="button ghost" onclick={remove}><Trash size={14} />{t.evals.delete}</button>
      </header>
      {#if other}
        <SideBySide {pair} onopen={open} />
      {:else}
        {#if run.cases < run.planned}<Notice warning text={t.evals.stopped(run.planned)} />{/if}
        {#if !run.traced}<Notice text={t.evals.untraced} />{/if}
        <Scores {run} bind:measure />
        <Cases {run} groups={summary.groups} bind:measure onopen={open} />
      {/if}
    {/snippet}
  </Loaded>
</div>

{#if opened}
  {const { result, before } = $derived(opened)}
  <header class="case">
    <div class="row">
      <button type="button" class="button ghost" onclick={back}><ArrowLeft size={14} />{t.evals.back}</button>
      <OutcomeTag {result} />
      <h2 class="grow clip" title={result.question}>{result.question}</h2>
      <code class="quiet">{result.case}</code>
    </div>
    <Misses {result} />
  </header>
  {#if before?.trace_id && result.trace_id}
    <div class="sheet">
      <Comparison
        pair={{ before: before.trace_id, after: result.trace_id }}
        names={[t.evals.name(pair.before), t.evals.name(pair.after)]}
      />
    </div>
  {:else}
    <CaseTrace id={result.trace_id ?? ''} />
  {/if}
{/if}

<style>
  .away {
    display: none;
  }

  h2 {
    font-size: 15px;
  }

  select {
    width: 200px;
  }

  .case {
    flex: none;
    max-height: 30%;
    padding: 8px 20px 10px 12px;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }

  .case :global(ul) {
    padding: 4px 0 0 8px;
  }
</style>
