<script lang="ts">
  import type { Overview } from '../api/types'
  import type { Metric } from '../i18n/overview.zh'
  import { t } from '../i18n/text.svelte'
  import Ask from './Ask.svelte'
  import { departureOf, figureOf } from './describe'
  import type { Questions } from './questions'

  interface Props {
    overview: Overview
    wholeDay: boolean
    metrics: Metric[]
    questions: Questions
  }
  let { overview, wholeDay, metrics, questions }: Props = $props()

  const { events, detectors, congested, graded } = $derived(overview)
</script>

{#snippet words(
  name: string,
  value: number | null,
  unit: string | undefined,
  note: string,
  change?: ReturnType<typeof departureOf>,
)}
  <span class="name quiet">{name}</span>
  <span><span class="figure">{figureOf(value)}</span> <span class="quiet">{unit}</span></span>
  <span class="note row quiet">
    <span class="clip">{note}</span>
    {#if change}<span class={['tag', { failed: change.worse }]}>{change.text}</span>{/if}
  </span>
{/snippet}

<div class="headlines" role="group" aria-label={t.overview.figures}>
  {#each metrics as metric (metric)}
    {const gauge = $derived(overview[metric]!)}
    {const note = $derived(gauge.usual === null ? '' : t.overview.usually(figureOf(gauge.usual)))}
    <Ask question={questions.mean(metric)}>
      {@render words(t.overview.metrics[metric], gauge.value, gauge.unit, note, departureOf(metric, gauge))}
    </Ask>
  {/each}
  {#if graded > 0}
    <Ask question={questions.worst}>
      {@render words(
        wholeDay ? t.overview.everCongested : t.overview.congested,
        congested,
        t.overview.outOf(graded),
        t.overview.congestedRule(overview.thresholds.congested),
      )}
    </Ask>
  {/if}
  {#if events}
    {const { of_day, total, open } = $derived(events)}
    <Ask question={questions.open}>
      {#if of_day}
        {@render words(t.overview.dayEvents, total, '', open > 0 ? t.overview.stillOpen(open) : '')}
      {:else}
        {@render words(t.overview.openEvents, open, '', total > open ? t.overview.underway(total - open) : '')}
      {/if}
    </Ask>
  {/if}
  <Ask question={questions.faulty}>
    {@render words(
      t.overview.faulty,
      detectors.faulty,
      t.overview.outOf(detectors.total),
      detectors.faulty > 0
        ? t.overview.faultyRule
        : overview.stale_minutes
          ? t.overview.allHeardThen
          : t.overview.allHeard,
    )}
  </Ask>
</div>

<style>
  .headlines {
    display: flex;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
  }

  .headlines > :global(*) {
    display: grid;
    flex: 1;
    min-width: 0;
    padding: 10px 16px;
    outline-offset: -3px;
  }

  .headlines > :global(:not(:first-child)) {
    border-left: 1px solid var(--line);
  }

  .headlines > :global(button:hover) {
    background: var(--hover);
  }

  .name {
    color: var(--text-soft);
  }

  .figure {
    font-size: 24px;
    font-weight: 600;
    letter-spacing: -0.01em;
    line-height: 1.35;
  }

  .note {
    gap: 6px;
    height: 20px;
  }
</style>
