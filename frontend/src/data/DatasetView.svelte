<script lang="ts">
  import type { Dataset } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import Working from '../ui/Working.svelte'
  import Columns from './Columns.svelte'
  import Connection from './Connection.svelte'
  import { openFindings, outline } from './describe'
  import Findings from './Findings.svelte'
  import History from './History.svelte'
  import Rows from './Rows.svelte'

  let { dataset }: { dataset: Dataset } = $props()

  // An attached table has no imports, and says there how it is reached.
  const views = $derived({ rows: Rows, columns: Columns, findings: Findings, history: dataset.remote ? Connection : History })
  const names = $derived({ ...t.data.tabs, ...(dataset.remote && { history: t.warehouse.tab }) })

  let current = $state<keyof typeof views>('rows')
  const View = $derived(views[current])
  const findings = $derived(openFindings(dataset))
</script>

<div class="tabs row">
  <Tabs label={dataset.title} {names} counts={{ findings }} bind:current />
  <span class="grow"></span>
  {#if workspace.changing}<Working text={t.data.changing} />{/if}
  <span class="clip quiet">{[t.data.kinds[dataset.kind], ...outline(dataset)].join(' · ')}</span>
</div>
<div
  class={current === 'rows' ? 'fill' : 'sheet'}
  role="tabpanel"
  aria-label={names[current]}
  aria-busy={workspace.changing}
>
  <fieldset role="none" disabled={current !== 'rows' && workspace.info?.sample}><View {dataset} /></fieldset>
</div>

<style>
  .tabs {
    flex: none;
    padding: 0 20px;
    box-shadow: inset 0 -1px var(--line);
  }

  fieldset {
    display: contents;
  }

  [aria-busy='true'] {
    opacity: 0.55;
    pointer-events: none;
    transition: opacity 0.15s 0.2s;
  }
</style>
