<!-- @component Starts a report. The choices make a question, which is answered as any other is. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import Questions from '../answer/Questions.svelte'
  import type { Field, Kind } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import FirstSteps from '../import/FirstSteps.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import Markdown from '../ui/Markdown.svelte'
  import Notice from '../ui/Notice.svelte'
  import Working from '../ui/Working.svelte'
  import Deletions from './Deletions.svelte'
  import IssuerField from './IssuerField.svelte'
  import { recentDays, recentMonths } from './periods'
  import { Writer } from './writer.svelte'

  const sources = { enforcement: 'cases', daily: 'traffic_metrics' } as const satisfies Record<string, Kind>
  const kinds = ['enforcement', 'daily'] as const
  const columnOf = (field: Field, ...of: Kind[]) =>
    workspace.datasets
      .filter(({ kind }) => of.includes(kind))
      .flatMap(({ columns }) => columns)
      .find((column) => column.field === field)
  const has = (kind: keyof typeof sources) => workspace.datasets.some((dataset) => dataset.kind === sources[kind])

  const id = $props.id()
  const writer = new Writer()
  let kind = $state(untrack(() => kinds.find(has) ?? 'enforcement'))
  const daily = $derived(kind === 'daily')
  const today = $derived(workspace.info?.today ?? '')
  const covers = $derived(columnOf('time', sources[kind])?.covers ?? { from: today, to: today })
  const periods = $derived(daily ? recentDays(covers) : recentMonths(covers, today))
  const places = $derived(
    (daily ? columnOf('district', 'road_segments', 'traffic_metrics') : columnOf('unit', 'cases'))?.values ?? [],
  )
  let period = $derived(periods[0] ?? '')
  let place = $derived.by(() => (void kind, ''))

  function onsubmit(event: Event) {
    event.preventDefault()
    void writer.write(t.reports.request[kind](period.trim(), place).replace(/ +/g, ' '))
  }
</script>

<div class="sheet">
  <div class="start stack">
    <h2>{t.reports.startTitle}</h2>
    <p class="help">{t.reports.startHelp}</p>
    <form class="card form" {onsubmit}>
      <span class="label" id="{id}-kind">{t.reports.kind}</span>
      <div class="kinds row" role="radiogroup" aria-labelledby="{id}-kind">
        {#each kinds as value (value)}
          <label class="row"><input type="radio" {value} bind:group={kind} />{t.reports.kinds[value]}</label>
        {/each}
      </div>
      {#if has(kind)}
        <label for="{id}-period">{t.reports.period}</label>
        <div class="row">
          <input id="{id}-period" class="field grow" autocomplete="off" required bind:value={period} />
          {#each periods as text (text)}
            <button type="button" class="button ghost" onclick={() => (period = text)}>{text}</button>
          {/each}
        </div>
        <p class="quiet">{t.reports.periodHelp[kind]}</p>
        <label for="{id}-place">{t.reports.place[kind]}</label>
        <select id="{id}-place" class="field" bind:value={place}>
          <option value="">{t.reports.everywhere[kind]}</option>
          {#each places.filter(({ rows }) => rows > 0) as { label } (label)}<option>{label}</option>{/each}
        </select>
        <div class="go row">
          <button type="submit" class="button primary" disabled={Boolean(writer.running)}>{t.reports.write}</button>
          {#if writer.running}
            <Working text={t.reports.writing} />
            <button type="button" class="button ghost" onclick={() => writer.running?.abort()}>{t.common.stop}</button>
          {/if}
        </div>
      {:else}
        <div class="go stack"><Notice text={t.reports.needs[kind]} /><FirstSteps /></div>
      {/if}
    </form>
    {#if writer.refusal}
      {const { text, choices = [] } = $derived(writer.refusal)}
      <div class="card stack" role="alert">
        <Markdown source={text} kind="prose" />
        {#if choices.length > 0}
          <Questions label={t.answer.choices} questions={choices} disabled={false} onask={(q) => writer.write(q)} />
        {/if}
      </div>
    {/if}
    <p class="quiet">{t.reports.orAsk}</p>
    <div class="card form">
      <label for="{id}-unit">{t.reports.unit}</label>
      <IssuerField id="{id}-unit" />
      <p class="quiet">{t.reports.unitHelp}</p>
    </div>
    <Deletions />
  </div>
</div>

<style>
  .sheet {
    grid-template-columns: minmax(0, 680px);
    justify-content: center;
  }

  .start {
    margin-top: 3vh;
  }

  h2 {
    font-size: 20px;
  }

  .help,
  .label {
    color: var(--text-soft);
  }

  .form {
    padding: 20px;
  }

  .kinds {
    gap: 24px;
  }

  .go {
    grid-column: 2;
  }
</style>
