<!-- @component A table as a document prints it, with one cell pointed out if asked. -->
<script lang="ts">
  import type { Table } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { columnsOf } from '../table/columns'

  let { table, cell }: { table: Table; cell?: { row: number; column: number } } = $props()

  const rowsAtMost = 50
  const columns = $derived(columnsOf(table))
  const rows = $derived(table.rows.slice(0, Math.max(rowsAtMost, (cell?.row ?? 0) + 1)))
</script>

<div>
  <table class="listing" aria-label={table.title}>
    <thead>
      <tr>
        {#each columns as column, i (i)}<th class={{ figure: column.isFigure }}>{column.heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, r (r)}
        <tr>
          {#each columns as column, c (c)}
            {const pointed = $derived(cell?.row === r && cell.column === c)}
            <td
              class={{ figure: column.isFigure }}
              aria-current={pointed || undefined}
              {@attach (td) => void (pointed && td.scrollIntoView({ block: 'nearest', inline: 'nearest' }))}
            >
              {column.text(row)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rows.length < table.rows.length}<p class="quiet">{t.reports.moreRows(table.rows.length - rows.length)}</p>{/if}
</div>

<style>
  div {
    overflow-x: auto;
    font: 13px / 1.5 var(--font);
    overflow-wrap: break-word;
  }

  table {
    border-top: 1px solid var(--line-strong);
  }

  table :is(th, td) {
    padding-inline: 8px;
  }

  td:not(.figure) {
    min-width: 6em;
  }

  [aria-current] {
    background: var(--highlight);
    font-weight: 600;
  }
</style>
