<!-- @component The records of a query, paged, sorted and searched by the backend. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left'
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right'
  import type { Snippet } from 'svelte'
  import { call } from '../api/transport'
  import type { Query } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import SearchBox from '../ui/SearchBox.svelte'
  import type { TableColumn } from './columns'
  import ExportButton from './ExportButton.svelte'
  import Grid from './Grid.svelte'
  import type { Sort } from './sort'

  interface Props {
    query: Query
    /** Follows each column's heading. */
    tool?: Snippet<[TableColumn]>
    /** Stands beside the search box. */
    children?: Snippet
  }
  let { query, tool, children }: Props = $props()

  const pageSize = 100

  let search = $state('')
  let sort = $state.raw<Sort & { name?: string }>()
  const request = $derived({
    search,
    query: {
      ...query,
      order: sort ? { column: sort.name, descending: sort.descending } : query.order,
      limit: undefined,
      offset: undefined,
    },
  })
  // Any other request starts at its first page.
  let page = $derived((void request, 0))

  const shown = new Resource(async (signal) => {
    void preferences.language
    const offset = page * pageSize
    const paged = { ...request, query: { ...request.query, limit: pageSize, offset } }
    return { offset, table: await call('browse', paged, { signal }) }
  })
  const total = $derived(shown.value?.table.total ?? 0)
  const pages = $derived(Math.max(1, Math.ceil(total / pageSize)))
</script>

<div class="tools row">
  <SearchBox label={t.table.searchIn} onsearch={(text) => (search = text)} />
  <div class="grow row wrap">{@render children?.()}</div>
  <ExportButton request={{ rows: request }} />
</div>
<div class={['rows', { waiting: !shown.value }]} aria-busy={shown.loading}>
  <Loaded resource={shown}>
    {#snippet children({ table, offset })}
      <Grid
        {table}
        {tool}
        {sort}
        rows={table.rows}
        firstOrdinal={offset + 1}
        onsort={(next) => (sort = next && { ...next, name: table.columns[next.column] })}
      />
      <footer class="row quiet">
        <span class="grow" role="status">
          {total > 0 ? t.table.range(offset + 1, offset + table.rows.length, total) : t.common.rows(0)}
        </span>
        {#if pages > 1}
          <IconButton icon={ChevronsLeft} label={t.table.first} disabled={page === 0} onclick={() => (page = 0)} />
          <IconButton icon={ChevronLeft} label={t.table.previous} disabled={page === 0} onclick={() => page--} />
          <span class="page">{t.table.page(page + 1, pages)}</span>
          <IconButton icon={ChevronRight} label={t.table.next} disabled={page >= pages - 1} onclick={() => page++} />
          <IconButton
            icon={ChevronsRight}
            label={t.table.last}
            disabled={page >= pages - 1}
            onclick={() => (page = pages - 1)}
          />
        {/if}
      </footer>
    {/snippet}
  </Loaded>
</div>

<style>
  .tools {
    padding: 9px 12px 9px 20px;
    border-bottom: 1px solid var(--line);
  }

  .rows {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .rows[aria-busy='true'] {
    opacity: 0.55;
    transition: opacity 0.15s 0.2s;
  }

  .waiting {
    padding: 16px 20px;
  }

  footer {
    flex: none;
    gap: 0;
    height: 40px;
    padding: 0 12px 0 20px;
    border-top: 1px solid var(--line);
  }

  .page {
    padding: 0 8px;
  }
</style>
