<!-- @component Where a figure comes from: its table, its cell and its SQL. It leaves the caret where it is. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import Copy from '@lucide/svelte/icons/copy'
  import X from '@lucide/svelte/icons/x'
  import { tick } from 'svelte'
  import { t } from '../i18n/text.svelte'
  import { columnsOf, describeFigure } from '../table/columns'
  import TraceLink from '../traces/TraceLink.svelte'
  import { copy } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { composes } from '../ui/keys'
  import type { Editor } from './editor.svelte'
  import { isFlagged } from './mentions'
  import PlainTable from './PlainTable.svelte'

  let { editor }: { editor: Editor } = $props()

  const at = $derived(editor.mentions.findIndex(({ id }) => id === editor.chosen))
  const mention = $derived(editor.mentions[at])
  const figure = $derived(mention?.figure)
  const table = $derived(figure && editor.file.original.tables[figure.table])
  const cell = $derived.by(() => {
    const columns = table ? columnsOf(table) : []
    const [row, column] = [table?.rows[figure?.row ?? -1], columns[figure?.column ?? -1]]
    return row && column ? describeFigure(columns, row, column) : t.reports.workedOut
  })

  const close = () => (editor.chosen = undefined)
  const step = (by: number) => (editor.chosen = editor.mentions.at((at + by) % editor.mentions.length)?.id)

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape' && !composes(event) && !document.querySelector('dialog[open]')) close()
  }

  $effect(() => {
    void editor.chosen
    void tick().then(() => {
      const place = document.querySelector(`[data-place="${CSS.escape(mention?.place ?? '')}"]`)
      ;(place?.querySelector('.chosen') ?? place)?.scrollIntoView({ block: 'nearest' })
    })
  })
</script>

<svelte:window {onkeydown} />

<aside aria-label={t.reports.evidence}>
  <header class="bar row">
    <h2 class="grow">{t.reports.evidence}</h2>
    <IconButton icon={ChevronUp} label={t.reports.previous} onclick={() => step(-1)} />
    <IconButton icon={ChevronDown} label={t.reports.next} onclick={() => step(1)} />
    <IconButton icon={X} label={t.common.close} onclick={close} />
  </header>
  {#if mention}
    <div class="sheet">
      <div class="stack" aria-live="polite">
        <p class="row">
          <strong>{mention.text}</strong>
          <span class={['tag', isFlagged(mention) ? 'failed' : 'success']}>{t.reports.states[mention.state]}</span>
        </p>
        <dl>
          {#if isFlagged(mention)}
            <dt>{t.reports.now}</dt>
            <dd>{mention.sentence}</dd>
          {/if}
          {#if mention.source}
            <dt>{t.reports.asWritten}</dt>
            <dd>{mention.source}</dd>
          {/if}
          {#if figure}
            <dt>{t.reports.measures}</dt>
            <dd>{figure.label}</dd>
            <dt>{t.reports.cell}</dt>
            <dd>{cell}</dd>
          {/if}
        </dl>
        {#if mention.state === 'unsupported'}<p class="quiet">{t.reports.noEvidence}</p>{/if}
      </div>
      {#if table}
        <h3>{table.title}</h3>
        <div class="rows"><PlainTable {table} cell={figure} /></div>
        {#if table.sql}
          <div class="sql">
            <pre class="grow">{table.sql}</pre>
            <IconButton icon={Copy} label={t.answer.copySql} onclick={() => copy(table.sql)} />
          </div>
        {/if}
      {/if}
      <p class="row wrap"><TraceLink id={editor.file.id} /><span class="quiet">{t.reports.traceNote}</span></p>
    </div>
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(380px, 32vw, 600px);
    border-left: 1px solid var(--line);
  }

  .sheet {
    grid-auto-rows: max-content;
  }

  strong {
    font-size: 20px;
  }

  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 6px 14px;
    font-size: 13px;
  }

  dt {
    color: var(--text-quiet);
  }

  .rows {
    max-height: 290px;
    overflow-y: auto;
  }

  .sql {
    display: flex;
    padding: 6px 6px 6px 12px;
    border-radius: 8px;
    background: var(--sunken);
  }

  pre {
    color: var(--text-soft);
    white-space: pre-wrap;
  }
</style>
