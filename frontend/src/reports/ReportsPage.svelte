<script lang="ts">
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import PageFrame from '../shell/PageFrame.svelte'
  import { hasCode } from '../ui/feedback.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import Working from '../ui/Working.svelte'
  import FigurePanel from './FigurePanel.svelte'
  import NewReport from './NewReport.svelte'
  import OpenReport from './OpenReport.svelte'
  import ReportList from './ReportList.svelte'

  const id = $derived(navigation.report)
  const file = new Resource(async (signal) => {
    try {
      return id ? await call('report', { id }, { signal }) : undefined
    } catch (error) {
      if (!hasCode(error, 'shelf.not_found')) throw error
      if (!signal.aborted) navigation.report = undefined // it was deleted, or is another workspace's
    }
  })
  let open = $state<ReturnType<typeof OpenReport>>()
  const editor = $derived(open?.editor)
  let changes = $state(0)
</script>

{#snippet panel()}
  {#if editor}<FigurePanel {editor} />{/if}
{/snippet}

<PageFrame
  title={id ? (editor?.file.wording.title ?? t.shell.reports) : t.reports.fresh}
  panel={editor?.chosen ? panel : undefined}
>
  {#snippet sidebar()}<ReportList {changes} />{/snippet}
  {#if !id}
    <NewReport />
  {:else if file.value?.id === id}
    {#key file.value}<OpenReport bind:this={open} file={file.value} onchange={() => changes++} />{/key}
  {:else}
    <div class="sheet"><Loaded resource={file}><Working text={t.common.loading} /></Loaded></div>
  {/if}
</PageFrame>
