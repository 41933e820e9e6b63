<script lang="ts">
  import type { Outage } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { formatNumber } from '../table/number'
  import Ask from './Ask.svelte'
  import { clockOf, dayOf, labelOf } from './describe'
  import Panel from './Panel.svelte'
  import type { Questions } from './questions'

  let { outages, day, questions }: { outages: Outage[]; day: string; questions: Questions } = $props()

  let shown = $state(2)
  const clock = (at: string) => (dayOf(at) === day ? clockOf(at) : at)
</script>

<Panel title={t.overview.outages} note={formatNumber(outages.length)}>
  <div class="list">
    {#each outages.slice(0, shown) as outage (outage.id + outage.from)}
      {const { id, stuck, from, until, ongoing } = $derived(outage)}
      <Ask class="item" question={questions.detector(id, from)}>
        <span class="grow clip">{labelOf(outage)}</span>
        <span class="quiet">{t.overview.outage(stuck ?? false, clock(from), ongoing ? undefined : clock(until))}</span>
      </Ask>
    {/each}
  </div>
  {#if outages.length > shown}
    <button type="button" class="button ghost" onclick={() => (shown = Infinity)}>
      {t.overview.moreOutages(outages.length - shown)}
    </button>
  {/if}
</Panel>

<style>
  .list {
    max-height: 240px;
    overflow-y: auto;
  }
</style>
