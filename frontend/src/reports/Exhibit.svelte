<!-- @component The table, the chart or the photo of a block. -->
<script lang="ts">
  import type { Block, Table } from '../api/types'
  import ChartView from '../chart/ChartView.svelte'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import PlainTable from './PlainTable.svelte'

  let { block, tables }: { block: Block; tables: Table[] } = $props()

  const table = $derived(tables[block.table ?? block.chart ?? -1])
  const { photo } = $derived(block)
</script>

{#if table?.chart && block.chart !== undefined}
  <div><ChartView {table} chart={table.chart} /></div>
{:else if table}
  <PlainTable {table} />
{:else if photo}
  <button type="button" class="link" onclick={() => navigation.showPhoto(photo)}>{t.reports.photo(photo)}</button>
{/if}

<style>
  div {
    font: 14px / 1.55 var(--font);
  }

  /* The block has a caption of its own. */
  div :global(figcaption > :first-child) {
    visibility: hidden;
  }
</style>
