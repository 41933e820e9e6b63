<!-- @component A paragraph or an exhibit on the paper, with its tools in the margin. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Block, Section } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Fold from '../ui/Fold.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { focusPlace } from './caret'
  import Editable from './Editable.svelte'
  import type { Editor } from './editor.svelte'
  import Exhibit from './Exhibit.svelte'
  import Flags from './Flags.svelte'
  import { isParagraph, moveBlock } from './outline'

  let { editor, section, block }: { editor: Editor; section: Section; block: Block } = $props()

  const { sections } = $derived(editor.wording)
  const { tables } = $derived(editor.file.original)
  const { blocks, key } = $derived(section)
  const index = $derived(blocks.indexOf(block))
  const place = $derived(`${key}/${index}`)
  let original = $state(false)

  const write = (part: 'lead' | 'text') => (text?: string) => Object.assign(block, { [part]: text })

  function onbreak([first, ...rest]: string[], caret: number) {
    write('text')(first)
    blocks.splice(index + 1, 0, ...rest.map((text) => ({ text })))
    void focusPlace(`${key}/${index + rest.length}/text`, caret)
  }

  function onjoin() {
    const previous = blocks[index - 1]
    if (!previous || block.lead || (block.text && !isParagraph(previous))) return
    const { text = '' } = previous
    void focusPlace(`${key}/${index - 1}/text`, text.length)
    previous.text = text + (block.text ?? '')
    blocks.splice(index, 1)
  }

  function move(step: -1 | 1) {
    const moved = moveBlock(sections, sections.indexOf(section), index, step)
    if (moved) void focusPlace(`${moved}/text`)
  }

  function remove() {
    void focusPlace(index > 0 ? `${key}/${index - 1}/text` : `${key}/heading`)
    blocks.splice(index, 1)
  }

  /** A click beside the last line belongs to the paragraph too. */
  function onpointerup({ target, currentTarget }: PointerEvent) {
    if (target === currentTarget && getSelection()?.isCollapsed) void focusPlace(`${place}/text`, block.text?.length)
  }
</script>

<div class="block">
  {#if isParagraph(block)}
    <p class="paragraph" {onpointerup}>
      {#if block.lead !== undefined}<strong>
          <Editable {editor} place="{place}/lead" label={t.reports.lead} bind:text={() => block.lead, write('lead')} />
        </strong>{/if}<Editable
        {editor}
        place="{place}/text"
        label={t.reports.paragraph}
        hint={t.reports.paragraphHint}
        bind:text={() => block.text, write('text')}
        {onbreak}
        {onjoin}
      />
    </p>
  {:else}
    <p class="caption">
      <Editable
        {editor}
        place="{place}/text"
        label={t.reports.caption}
        hint={tables[block.table ?? block.chart ?? -1]?.title}
        bind:text={() => block.text, write('text')}
        onbreak={() => onbreak([block.text ?? '', ''], 0)}
      />
    </p>
    <div class="exhibit"><Exhibit {block} {tables} /></div>
  {/if}
  <Flags {editor} {place} />
  {#if block.original && block.original !== block.text}
    <div class="model">
      <div class="row">
        <span class="tag accent">{t.reports.byModel}</span>
        <Fold label={t.reports.showOriginal} bind:open={original} />
      </div>
      {#if original}
        <p>
          {block.original}
          <button type="button" class="link" onclick={() => write('text')(block.original)}>
            {t.reports.useOriginal}
          </button>
        </p>
      {/if}
    </div>
  {/if}
  <div class="tools">
    <IconButton icon={ArrowUp} label={t.reports.blockUp} onclick={() => move(-1)} />
    <IconButton icon={ArrowDown} label={t.reports.blockDown} onclick={() => move(1)} />
    <IconButton icon={Trash} label={t.reports.removeBlock} onclick={remove} />
  </div>
</div>

<style>
  .block {
    position: relative;
  }

  .paragraph {
    text-align: justify;
    text-indent: var(--indent);
    cursor: text;
  }

  .caption {
    margin: 10px 0 4px;
    font: 500 14px / 1.7 var(--font);
    text-align: center;
  }

  .exhibit {
    margin-bottom: 14px;
  }

  .model {
    margin-bottom: 4px;
    font: 13px / 1.6 var(--font);
  }

  .model p {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--text-soft);
  }

  .tools {
    position: absolute;
    top: 0;
    left: 100%;
    display: flex;
    visibility: hidden;
  }

  .block:is(:hover, :focus-within) .tools {
    visibility: visible;
  }
</style>
