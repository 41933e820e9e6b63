<!-- @component A result of one row, as figures to be read at a glance. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { t } from '../i18n/text.svelte'
  import { describeFigure, type OpenFigure, type Row, type TableColumn } from '../table/columns'

  let { columns, row, onopen }: { columns: TableColumn[]; row: Row; onopen?: OpenFigure } = $props()
</script>

{#snippet value(column: TableColumn)}
  <span class={{ figure: column.isFigure && !column.isNull(row) }}>{column.text(row)}</span>
  {#if column.isFigure && column.unit && !column.isNull(row)}<span class="quiet">{column.unit}</span>{/if}
{/snippet}

<dl>
  {#each columns as column (column.index)}
    <div>
      <dt class="quiet">{column.name}</dt>
      <dd>
        {#if onopen && column.opens(row)}
          <button
            type="button"
            aria-label={t.table.openFigure(describeFigure(columns, row, column))}
            onclick={() => onopen(row, column.index)}
          >
            {@render value(column)}
            <span class="open link">{t.table.open}<ChevronRight size={13} /></span>
          </button>
        {:else}{@render value(column)}{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    flex: 2 1 420px;
    grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
    align-content: space-evenly;
    gap: 12px 16px;
    padding: 14px 20px;
  }

  div:only-child {
    grid-column: 1 / -1;
  }

  dd {
    font-size: 16px;
    line-height: 40px;
  }

  .figure {
    white-space: nowrap;
    font-size: 26px;
    font-weight: 600;
    letter-spacing: -0.01em;
  }

  button:hover .figure {
    color: var(--accent);
  }

  .open {
    display: flex;
    align-items: center;
    font-size: 12.5px;
    line-height: 1.5;
  }
</style>
