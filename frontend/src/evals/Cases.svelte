<!-- @component A run's cases, the worst first. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { EvalGroup, EvalMeasure, EvalReport, Result } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { duration } from '../ui/duration'
  import IconButton from '../ui/IconButton.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import Misses from './Misses.svelte'
  import OutcomeTag from './OutcomeTag.svelte'
  import Question from './Question.svelte'
  import { counts, worstFirst } from './scores'

  interface Props {
    run: EvalReport
    groups: EvalGroup[]
    measure?: EvalMeasure
    onopen: (result: Result) => void
  }
  let { run, groups, measure = $bindable(), onopen }: Props = $props()

  let shown = $state<'missed' | 'all'>('missed')
  let group = $state('')
  const score = $derived(run.scores.find((score) => score.measure === measure))
  const labelOf = (name: string) => groups.find((group) => group.name === name)?.label ?? t.evals.own
  const results = $derived(
    worstFirst(run.results).filter(
      (result) =>
        (!group || result.group === group) && (measure ? counts(result, measure) : shown === 'all' || result.misses),
    ),
  )
</script>

<div class="row tools">
  {#if score}
    <span class="tag accent">{t.evals.only(score.label ?? '')}</span>
    <IconButton icon={X} label={t.evals.clear} onclick={() => (measure = undefined)} />
    <span class="quiet clip" title={score.meaning}>{score.meaning}</span>
  {:else}
    <Tabs label={t.evals.cases} names={t.evals.shown(run.cases - run.passed, run.cases)} bind:current={shown} />
  {/if}
  <span class="grow"></span>
  <select class="field" aria-label={t.evals.group} bind:value={group}>
    <option value="">{t.evals.anyGroup}</option>
    {#each new Set(run.results.map(({ group }) => group)) as name (name)}
      <option value={name}>{labelOf(name)}</option>
    {/each}
  </select>
</div>

{#if results.length > 0}
  <table class="listing" aria-label={t.evals.cases}>
    <thead>
      <tr>
        <th class="outcome">{t.evals.outcome}</th>
        <th>{t.evals.question}</th>
        <th>{t.evals.why}</th>
        <th class="group">{t.evals.group}</th>
        <th class="time figure">{t.evals.time}</th>
      </tr>
    </thead>
    <tbody>
      {#each results as result (result.case)}
        <tr>
          <td><OutcomeTag {result} /></td>
          <td><Question {result} onopen={run.traced ? () => onopen(result) : undefined} /></td>
          <td><Misses {result} /></td>
          <td class="quiet" title={result.case}>{labelOf(result.group)}</td>
          <td class="figure quiet">{duration(result.elapsed_ms)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="none quiet">{measure || group ? t.evals.noCases : t.evals.allPassed}</p>
{/if}

<style>
  .tools {
    height: 38px;
    margin-bottom: -8px;
  }

  select {
    flex: none;
  }

  table {
    table-layout: fixed;
  }

  td {
    vertical-align: top;
  }

  .outcome {
    width: 108px;
  }

  .group {
    width: 140px;
  }

  .time {
    width: 88px;
  }

  .none {
    padding: 48px;
    text-align: center;
  }
</style>
