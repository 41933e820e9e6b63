<!-- @component One record, a field to a line. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import type { Row, TableColumn } from './columns'

  let { columns, row }: { columns: TableColumn[]; row: Row } = $props()
</script>

<dl>
  {#each columns as column (column.index)}
    <dt>{column.name}</dt>
    <dd class={{ quiet: column.isNull(row) }}>
      {column.isNull(row) ? t.table.empty : column.phrase(row)}{#if column.isUnread(row)}<span class="tag warning">
          {t.table.unread}
        </span>{/if}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(35%) 1fr;
    gap: 8px 28px;
    font-size: 13px;
  }

  dt {
    color: var(--text-quiet);
  }

  .tag {
    margin-left: 8px;
  }

  dd {
    white-space: pre-wrap;
  }
</style>
