<!-- @component A report laid out as it will print, and edited in place. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { reports as en } from '../i18n/reports.en'
  import { reports as zh } from '../i18n/reports.zh'
  import { t } from '../i18n/text.svelte'
  import { focusPlace } from './caret'
  import Editable from './Editable.svelte'
  import type { Editor } from './editor.svelte'
  import Flags from './Flags.svelte'
  import { watchIssuer } from './issuer.svelte'
  import { addSection, numbersOf } from './outline'
  import SectionView from './SectionView.svelte'

  let { editor }: { editor: Editor } = $props()

  const { wording, signed } = $derived(editor)
  const { lang, date } = $derived(editor.file.original)
  /** What is printed is in the report's language, whatever the page's. */
  const printed = $derived(lang === 'en' ? en : zh)
  const numbers = $derived(numbersOf(wording.sections, lang))
  const [year = '', month, day] = $derived((signed?.at.slice(0, 10) ?? date).split('-'))
  const issuer = watchIssuer()

  function append() {
    const { sections } = wording
    const last = sections.findLastIndex(({ depth }) => !depth)
    void focusPlace(`${addSection(sections, last)}/heading`)
  }
</script>

<article aria-label={t.reports.paper} {lang}>
  <p class="mark">{signed ? '' : printed.draft}</p>
  <h2><Editable {editor} place="title" label={t.reports.title} bind:text={wording.title} /></h2>
  <Flags {editor} place="title" />
  <p>
    <Editable
      {editor}
      place="recipient"
      label={t.reports.recipient}
      hint={t.reports.recipientHint}
      bind:text={wording.recipient}
    />{wording.recipient && !/[:：]$/.test(wording.recipient) ? printed.colon : ''}
  </p>
  {#each wording.sections as section, i (section.key)}
    <SectionView {editor} {section} number={numbers[i] ?? ''} />
  {/each}
  <button type="button" class="button ghost" onclick={append}><Plus size={14} />{t.reports.firstSection}</button>
  <footer>
    <p>
      <Editable
        {editor}
        place="issuer"
        label={t.reports.issuer}
        hint={issuer.value || undefined}
        bind:text={wording.issuer}
      />
    </p>
    <p>{printed.date(year, Number(month), Number(day))}</p>
    {#if signed}<p>{printed.reviewedBy(signed.by)}</p>{/if}
  </footer>
</article>

<style>
  article {
    --margin: 90px;
    --indent: 2em;
    --paper-font: FangSong, STFangsong, 'Noto Serif CJK SC', 'Source Han Serif SC', 'Songti SC', serif;
    padding: 36px var(--margin) 64px;
    border: 1px solid var(--line);
    background: var(--surface);
    box-shadow: var(--shadow-low);
    font: 17px / 1.85 var(--paper-font);
  }

  article:lang(en) {
    --indent: 0;
    --paper-font: Cambria, Georgia, 'Noto Serif CJK SC', serif;
    font-size: 16px;
  }

  article:lang(en) :global(.block) {
    margin-bottom: 8px;
  }

  article :global(:is(p, h2, header):has([contenteditable]:focus)) {
    box-shadow:
      -10px 0 var(--surface),
      -12px 0 var(--accent);
  }

  .mark {
    height: 20px;
    color: var(--warning);
    font: 13px var(--font);
  }

  h2 {
    margin: 20px 0 24px;
    font:
      600 24px / 1.5 STZhongsong,
      'Noto Serif CJK SC',
      SimSun,
      serif;
    text-align: center;
  }

  .button {
    margin: 8px 0 0 -8px;
    font-family: var(--font);
  }

  footer {
    width: fit-content;
    margin: 24px 4em 0 auto;
    text-align: center;
  }
</style>
