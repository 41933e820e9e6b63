<!-- @component An overview's parts, each shown only if the data can fill it. -->
<script lang="ts">
  import type { Focus, Overview } from '../api/types'
  import ChartView from '../chart/ChartView.svelte'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import Notice from '../ui/Notice.svelte'
  import Ask from './Ask.svelte'
  import Corridors from './Corridors.svelte'
  import { ageOf, clockOf, courseTable, dayOf, metricsOf } from './describe'
  import Events from './Events.svelte'
  import Headlines from './Headlines.svelte'
  import { questionsOf } from './questions'
  import Outages from './Outages.svelte'
  import Worst from './Worst.svelte'

  let { overview, focus }: { overview: Overview; focus: Focus } = $props()

  const { at, events, detectors } = $derived(overview)
  const today = $derived(workspace.info?.today ?? '')
  const day = $derived(focus.day ?? dayOf(at ?? today))
  const questions = $derived(questionsOf(overview, focus, today))
  const wholeDay = $derived(Boolean(focus.day))
  const metrics = $derived(metricsOf(overview).slice(0, 2))
</script>

{#if at}
  {#if overview.stale_minutes}<Notice warning text={t.overview.stale(ageOf(overview.stale_minutes), at)} />{/if}
  {#if overview.ahead}<Notice warning text={t.overview.ahead} />{/if}
  <p class="row">
    <strong class="grow">{focus.day ? t.overview.dayMeans(day, clockOf(at)) : t.overview.latest(at)}</strong>
    <span class="quiet">{overview.usual_days ? t.overview.usualFrom(overview.usual_days) : t.overview.noHistory}</span>
  </p>
  <Headlines {overview} {wholeDay} {metrics} {questions} />
  <div class="side">
    {#each metrics as metric (metric)}
      {const table = $derived(courseTable(metric, overview[metric]!, day))}
      <div class="course card">
        <ChartView {table} chart={table.chart} height={160}>
          <Ask class="link" question={questions.hourly(metric)}>{t.overview.hourly}</Ask>
        </ChartView>
      </div>
    {/each}
  </div>
{:else if overview.covers}
  <Notice text={t.overview.noReadings(day)} />
{/if}
{#if overview.events_fault}<Notice warning text={overview.events_fault} />{/if}

<div class="side">
  {#if overview.worst}<div class="main stack"><Worst {overview} {wholeDay} {questions} /></div>{/if}
  {#if events || detectors.outages}
    <div class="stack">
      {#if events}<Events {events} day={focus.day ?? today} {questions} />{/if}
      {#if detectors.outages}<Outages outages={detectors.outages} {day} {questions} />{/if}
    </div>
  {/if}
</div>
{#if overview.corridors}<Corridors
    thresholds={overview.thresholds}
    {wholeDay}
    corridors={overview.corridors}
    unit={overview.speed?.unit}
    {questions}
  />{/if}

<style>
  strong {
    flex: 1 0 auto;
    font-size: 13px;
    font-weight: 500;
  }

  .side {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
  }

  .side > * {
    flex: 2 1 360px;
    min-width: 0;
  }

  .side > .main {
    flex: 3 1 560px;
  }

  .course {
    padding: 4px 0 0;
  }
</style>
