<!-- @component Two runs over the cases that both have, and the cases that changed. -->
<script lang="ts">
  import { call } from '../api/transport'
  import type { CompareEvalsRequest, EvalScore, Result } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import Misses from './Misses.svelte'
  import OutcomeTag from './OutcomeTag.svelte'
  import Question from './Question.svelte'
  import { costs, fraction, rate, split } from './scores'

  let { pair, onopen }: { pair: CompareEvalsRequest; onopen: (after: Result, before: Result) => void } = $props()

  const comparison = new Resource(() => (void preferences.language, call('compareEvals', pair)))
  const tone = (trend: number) => ['failed', '', 'success'][Math.sign(trend) + 1]
</script>

{#snippet figure(score: EvalScore)}
  <td class="figure">{rate(score)} <span class="quiet">{fraction(score)}</span></td>
{/snippet}

{#snippet head(first: string)}
  <th>{first}</th>
  <th class="figure">{t.evals.name(pair.before)}</th>
  <th class="figure">{t.evals.name(pair.after)}</th>
{/snippet}

<Loaded resource={comparison}>
  {#snippet children({ before, after, unshared, changes })}
    {const earlier = $derived(split(before.scores))}
    <div>
      {#each [before, after] as { id, started, setup } (id)}
        <p class="quiet">{t.common.labelled(t.evals.name(id), `${started} · ${setup}`)}</p>
      {/each}
    </div>
    {#if unshared > 0}<Notice text={t.evals.unshared(after.cases, unshared)} />{/if}
    <div class="totals">
      {#each [1, 0] as const as half (half)}
        <table class="listing" aria-label={half ? t.evals.answers : t.evals.checks}>
          <thead><tr>{@render head(t.evals.measure)}<th class="figure">{t.evals.change}</th></tr></thead>
          <tbody>
            {#each split(after.scores)[half] as score, i (score.measure)}
              {const was = $derived(earlier[half][i]!)}
              {const change = $derived(score.count - was.count)}
              <tr>
                <th scope="row" title={score.meaning}>{score.label}</th>
                {@render figure(was)}
                {@render figure(score)}
                <td class="figure">
                  {#if change !== 0}
                    <span class={['tag', tone(score.bad ? -change : change)]}>
                      {change > 0 ? '+' : '−'}{Math.abs(change)}
                    </span>
                  {/if}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/each}
    </div>
    <p class="row wrap quiet costs">
      {#each costs(after) as [label, value], i (label)}
        <span>{t.common.labelled(label, `${costs(before)[i]?.[1]} → ${value}`)}</span>
      {/each}
    </p>

    {#if changes.length > 0}
      <h3>{t.evals.changes(changes.length)}</h3>
      <table class="listing changes" aria-label={t.evals.changes(changes.length)}>
        <thead>
          <tr>
            <th class="trend">{t.evals.change}</th>
            <th>{t.evals.question}</th>
            <th>{t.evals.name(pair.before)}</th>
            <th>{t.evals.name(pair.after)}</th>
          </tr>
        </thead>
        <tbody>
          {#each changes as { trend, before, after } (after.case)}
            <tr>
              <td>
                <span class={['tag', tone(trend)]}>{[t.evals.worse, t.evals.differs, t.evals.better][trend + 1]}</span>
              </td>
              <td><Question result={after} onopen={() => onopen(after, before)} /></td>
              {#each [before, after] as result, i (i)}<td><OutcomeTag {result} /><Misses {result} /></td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="none quiet">{t.evals.unchanged}</p>
    {/if}
  {/snippet}
</Loaded>

<style>
  .totals {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(460px, 1fr));
    align-items: start;
    gap: 12px 24px;
  }

  .totals :is(th, td) {
    padding: 4px 8px;
    white-space: nowrap;
  }

  .costs {
    gap: 2px 20px;
  }

  h3 {
    margin: 6px 0 -8px;
  }

  .changes {
    table-layout: fixed;
  }

  .changes td {
    vertical-align: top;
  }

  .trend {
    width: 88px;
  }

  .none {
    padding: 32px;
    text-align: center;
  }
</style>
