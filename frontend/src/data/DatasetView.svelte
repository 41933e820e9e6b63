<script lang="ts">
  import type { Dataset } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import Working from '../ui/Working.svelte'
  import Columns from './Columns.svelte'
  import { openFindings, outline } from './describe'
  import Findings from './Findings.svelte'
  import History from './History.svelte'
  import Rows from './Rows.svelte'

  let { dataset }: { dataset: Dataset } = $props()

  const views = { rows: Rows, columns: Columns, findings: Findings, history: History }
  const tabs = Object.keys(views) as (keyof typeof views)[]
  const id = $props.id()

  let current = $state<keyof typeof views>('rows')
  const View = $derived(views[current])
  const findings = $derived(openFindings(dataset))

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key]
    if (!step) return
    current = tabs.at((tabs.indexOf(current) + step) % tabs.length) ?? current
    document.getElementById(`${id}-${current}`)?.focus()
  }
</script>

<div class="tabs row">
  <div class="row" role="tablist" aria-label={dataset.title}>
    {#each tabs as tab (tab)}
      <button
        type="button"
        role="tab"
        class="row"
        id="{id}-{tab}"
        aria-selected={tab === current}
        tabindex={tab === current ? 0 : -1}
        onclick={() => (current = tab)}
        {onkeydown}
      >
        {t.data.tabs[tab]}
        {#if tab === 'findings' && findings > 0}<span class="tag warning">{findings}</span>{/if}
      </button>
    {/each}
  </div>
  <span class="grow"></span>
  {#if workspace.changing}<Working text={t.data.changing} />{/if}
  <span class="clip quiet">{[t.data.kinds[dataset.kind], ...outline(dataset)].join(' · ')}</span>
</div>
<div
  class={current === 'rows' ? 'fill' : 'sheet'}
  role="tabpanel"
  aria-labelledby="{id}-{current}"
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

  [role='tablist'] {
    flex: none;
    gap: 24px;
  }

  [role='tab'] {
    gap: 6px;
    height: 42px;
    color: var(--text-soft);
    font-size: 13.5px;
  }

  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
    font-weight: 500;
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
