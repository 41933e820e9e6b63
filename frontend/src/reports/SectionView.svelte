<!-- @component A section on the paper. Its tools show while it is pointed at or has the focus. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import IndentDecrease from '@lucide/svelte/icons/list-indent-decrease'
  import IndentIncrease from '@lucide/svelte/icons/list-indent-increase'
  import ListPlus from '@lucide/svelte/icons/list-plus'
  import Pilcrow from '@lucide/svelte/icons/pilcrow'
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Section } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { feedback } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import BlockView from './BlockView.svelte'
  import { focusPlace } from './caret'
  import Editable from './Editable.svelte'
  import type { Editor } from './editor.svelte'
  import Flags from './Flags.svelte'
  import { addSection, canShift, endOf, isParagraph, moveSection, shiftSection, siblingOf } from './outline'

  let { editor, section, number }: { editor: Editor; section: Section; number: string } = $props()

  const { sections } = $derived(editor.wording)
  const { key, blocks, depth = 0 } = $derived(section)
  const at = $derived(sections.indexOf(section))
  const place = $derived(`${key}/heading`)

  function rearrange(how: typeof moveSection, step: -1 | 1) {
    how(sections, at, step)
    void focusPlace(place)
  }

  function addParagraph(position: number) {
    const there = blocks[position]
    if (!there || there.text || !isParagraph(there)) blocks.splice(position, 0, {})
    void focusPlace(`${key}/${position}/text`)
  }

  async function remove() {
    const family = sections.slice(at, endOf(sections, at))
    const empty = family.every(({ blocks }) => blocks.every((block) => isParagraph(block) && !block.text))
    const { removeSectionTitle: title, removeSectionText: text, remove: action } = t.reports
    if (!empty && !(await feedback.confirm({ title, text, action }))) return
    void focusPlace(at > 0 ? `${sections[at - 1]?.key}/heading` : 'title')
    sections.splice(at, family.length)
  }
</script>

<section>
  {#if number || at > 0}
    <header>
      <svelte:element this={`h${depth + 3}`} class="heading depth-{depth}">
        {number}<Editable
          {editor}
          {place}
          label={t.reports.heading}
          bind:text={() => section.heading, (heading) => Object.assign(section, { heading })}
          onbreak={() => addParagraph(0)}
        />
      </svelte:element>
      <div class="tools">
        <IconButton
          icon={ArrowUp}
          label={t.reports.sectionUp}
          disabled={siblingOf(sections, at, -1) === undefined}
          onclick={() => rearrange(moveSection, -1)}
        />
        <IconButton
          icon={ArrowDown}
          label={t.reports.sectionDown}
          disabled={siblingOf(sections, at, 1) === undefined}
          onclick={() => rearrange(moveSection, 1)}
        />
        <IconButton
          icon={IndentDecrease}
          label={t.reports.promote}
          disabled={!canShift(sections, at, -1)}
          onclick={() => rearrange(shiftSection, -1)}
        />
        <IconButton
          icon={IndentIncrease}
          label={t.reports.demote}
          disabled={!canShift(sections, at, 1)}
          onclick={() => rearrange(shiftSection, 1)}
        />
        <IconButton icon={Pilcrow} label={t.reports.addParagraph} onclick={() => addParagraph(blocks.length)} />
        <IconButton
          icon={ListPlus}
          label={t.reports.addSection}
          onclick={() => focusPlace(`${addSection(sections, at)}/heading`)}
        />
        <IconButton icon={Trash} label={t.reports.removeSection} onclick={remove} />
      </div>
    </header>
    <Flags {editor} {place} />
  {/if}
  {#each blocks as block (block)}<BlockView {editor} {section} {block} />{/each}
</section>

<style>
  header {
    display: flex;
    align-items: flex-start;
    margin-right: calc(6px - var(--margin));
  }

  .heading {
    flex: 1;
    font-size: inherit;
    font-weight: 600;
    text-indent: var(--indent);
  }

  .depth-0 {
    font-family: SimHei, var(--font);
    font-weight: 500;
  }

  .depth-1 {
    font-family: KaiTi, STKaiti, var(--paper-font);
  }

  .tools {
    display: flex;
    visibility: hidden;
  }

  header:is(:hover, :focus-within) .tools {
    visibility: visible;
  }
</style>
