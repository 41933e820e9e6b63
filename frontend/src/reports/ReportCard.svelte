<!-- @component A report within an answer: its title and outline, its text when asked for, and the ways to take it further. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import FileText from '@lucide/svelte/icons/file-text'
  import type { Answer } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import ExportButton from '../table/ExportButton.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import Fold from '../ui/Fold.svelte'
  import Exhibit from './Exhibit.svelte'
  import IssuerButton from './IssuerButton.svelte'
  import { isParagraph, numbersOf } from './outline'
  import { openReport } from './writer.svelte'

  let { answer }: { answer: Answer } = $props()

  let preview = $state(false)
</script>

{#if answer.report}
  {const { title, sections, tables, lang } = $derived(answer.report)}
  {const numbers = $derived(numbersOf(sections, lang))}
  <section class="card stack" aria-label={t.reports.card}>
    <header class="row">
      <FileText size={18} />
      <h3>{title}</h3>
      <span class="tag warning">{t.reports.draft}</span>
      <span class="grow"></span>
      <button type="button" class="button primary" onclick={() => attempt(() => openReport(answer))}>
        {t.reports.open}<ArrowRight size={14} />
      </button>
    </header>
    <ol class="unmarked row wrap" aria-label={t.reports.outline}>
      {#each sections as { key, heading, depth }, i (key)}
        {#if heading && !depth}<li>{numbers[i]}{heading}</li>{/if}
      {/each}
    </ol>
    <div class="footer row">
      <Fold label={t.reports.preview} bind:open={preview} />
      <ExportButton request={{ trace_id: answer.trace_id, name: '.docx' }} label={t.reports.word} />
      <IssuerButton />
      <span class="grow quiet">{t.reports.cardNote}</span>
    </div>
    {#if preview}
      <div class="preview stack">
        {#each sections as { key, heading, blocks }, i (key)}
          {#if heading}<h4>{numbers[i]}{heading}</h4>{/if}
          {#each blocks as block, j (j)}
            <p class={{ quiet: !isParagraph(block) }}>
              <strong>{block.lead}</strong>{block.text}
              {#if block.by_model}<span class="tag accent">{t.reports.byModel}</span>{/if}
            </p>
            <Exhibit {block} {tables} />
          {/each}
        {/each}
      </div>
    {/if}
  </section>
{/if}

<style>
  h3 {
    font-size: 15px;
  }

  ol {
    gap: 2px 20px;
    color: var(--text-soft);
    font-size: 13px;
  }

  .footer {
    gap: 2px;
    margin: -4px 0 -6px -8px;
  }

  .footer .quiet {
    text-align: right;
  }

  .preview {
    gap: 8px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
    line-height: 1.75;
  }
</style>
