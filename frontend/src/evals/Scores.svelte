<!-- @component A run's measures. Pressing one narrows the cases to those that it counts against the run. -->
<script lang="ts">
  import type { EvalMeasure, EvalScore, Run } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { costs, fraction, rate, split } from './scores'

  let { run, measure = $bindable() }: { run: Run; measure?: EvalMeasure } = $props()
  const [checks, answers] = $derived(split(run.scores))
</script>

{#snippet tiles(label: string, scores: EvalScore[])}
  <div class="tiles" role="group" aria-label={label}>
    {#each scores as score (score.measure)}
      <button
        type="button"
        class="card"
        title={score.meaning}
        aria-pressed={measure === score.measure}
        onclick={() => (measure = measure === score.measure ? undefined : score.measure)}
      >
        <span class="label clip">{score.label}</span>
        <span class="row">
          <strong class={{ grave: score.bad && score.count > 0 && score.measure !== 'asked', quiet: !score.of }}>
            {rate(score)}
          </strong>
          {#if score.of}<span class="quiet">{fraction(score)}</span>{/if}
        </span>
      </button>
    {/each}
  </div>
{/snippet}

{@render tiles(t.evals.answers, answers)}
{@render tiles(t.evals.checks, checks)}
<p class="row wrap quiet costs">
  {#each costs(run) as [label, value] (label)}<span>{t.common.labelled(label, value)}</span>{/each}
</p>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
    gap: 8px;
  }

  .card {
    display: grid;
    align-content: start;
    padding: 8px 11px;
  }

  .card .row {
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 6px;
    white-space: nowrap;
  }

  .card:hover {
    background: var(--hover);
  }

  .card[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .label {
    color: var(--text-soft);
    font-size: 12.5px;
  }

  strong {
    font-size: 16px;
  }

  .grave {
    color: var(--danger);
  }

  .card .quiet {
    color: var(--text-soft);
    font-size: 12px;
  }

  .costs {
    gap: 2px 20px;
  }
</style>
