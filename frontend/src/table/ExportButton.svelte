<!-- @component Exports rows or a named file. An answer with no name is offered as a workbook and as a Word file. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import { call } from '../api/transport'
  import type { ExportRequest } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { attempt, save, wasStopped } from '../ui/feedback.svelte'
  import Working from '../ui/Working.svelte'
  import ExportButton from './ExportButton.svelte'

  let { request, label }: { request: ExportRequest; label?: string } = $props()
  let running = $state.raw<AbortController>()

  async function run() {
    running = new AbortController()
    try {
      await save(await call('export', request, { signal: running.signal }))
    } catch (error) {
      if (!wasStopped(error)) throw error
    } finally {
      running = undefined
    }
  }
</script>

<button type="button" class="button ghost" onclick={() => (running ? running.abort() : attempt(run))}>
  {#if running}<Working text={t.table.stopExport} />{:else}<Download size={14} />{label ?? t.table.export}{/if}
</button>
{#if request.trace_id && !request.name}
  <ExportButton request={{ ...request, name: '.docx' }} label={t.reports.word} />
{/if}
