<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import { call, saveFile } from '../api/transport'
  import type { ExportRequest } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { attempt, feedback, wasStopped } from '../ui/feedback.svelte'
  import Working from '../ui/Working.svelte'

  let { request }: { request: ExportRequest } = $props()
  let running = $state.raw<AbortController>()

  async function save() {
    running = new AbortController()
    try {
      const file = await call('export', request, { signal: running.signal })
      const saved = await saveFile(file)
      if (saved) feedback.tell(saved.name ? t.table.exported(saved.name) : t.table.downloaded)
    } catch (error) {
      if (!wasStopped(error)) throw error
    } finally {
      running = undefined
    }
  }
</script>

<button type="button" class="button ghost" onclick={() => (running ? running.abort() : attempt(save))}>
  {#if running}<Working text={t.table.stopExport} />{:else}<Download size={14} />{t.table.export}{/if}
</button>
