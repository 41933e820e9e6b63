<script lang="ts">
  import type { Query } from '../api/types'
  import RowBrowser from '../table/RowBrowser.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'

  let { find }: { find: () => Promise<Query> } = $props()

  const query = new Resource(() => find())
</script>

<div class={query.value ? 'fill' : 'sheet'}>
  <Loaded resource={query}>
    {#snippet children(query)}<RowBrowser {query} />{/snippet}
  </Loaded>
</div>
