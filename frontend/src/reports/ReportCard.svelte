<!-- @component A report within an answer: its title and outline, and the ways to take it further. -->
<script lang="ts">
  import type { Answer } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import ExportButton from '../table/ExportButton.svelte'

  let { answer }: { answer: Answer } = $props()
</script>

{#if answer.report}
  <section class="card row" aria-label={t.reports.card}>
    <h3 class="grow">{answer.report.title}</h3>
    <span class="tag warning">{t.reports.draft}</span>
    <ExportButton request={{ trace_id: answer.trace_id, name: `${answer.report.title}.docx` }} label={t.reports.word} />
  </section>
{/if}
