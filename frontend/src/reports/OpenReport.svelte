<!-- @component A report on its paper, under the bar that saves, signs and exports it. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { untrack } from 'svelte'
  import { call } from '../api/transport'
  import type { ReportFile } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import NameDialog from '../incidents/NameDialog.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { attempt, feedback, save } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Markdown from '../ui/Markdown.svelte'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import Working from '../ui/Working.svelte'
  import { drafts } from './drafts.svelte'
  import { Editor } from './editor.svelte'
  import ExportMenu from './ExportMenu.svelte'
  import Paper from './Paper.svelte'
  import SignDialog from './SignDialog.svelte'
  import VersionsDialog from './VersionsDialog.svelte'
  import { Writer } from './writer.svelte'

  let { file, onchange }: { file: ReportFile; onchange: () => void } = $props()

  export const editor = untrack(() => new Editor(file, onchange))
  const { id } = editor.file
  const { shown } = $derived(editor.file)
  const { flagged, dirty } = $derived(editor)
  const writer = new Writer()
  const outdated = new Resource((signal) => {
    void workspace.datasets
    return call('reportOutdated', { id }, { signal })
  })
  let dialog = $state<'versions' | 'sign'>()
  /** What waits for the user's name. */
  let unnamed = $state.raw<() => unknown>()

  function named(work: () => unknown) {
    unnamed = preferences.user ? undefined : work
    if (preferences.user) work()
  }

  /** Does something with the report as it is on the screen, which is saved first. */
  function onceSaved(work: () => unknown = () => {}) {
    if (dirty) named(async () => (await editor.save()) && work())
    else work()
  }

  const exportAs = (name: string) =>
    attempt(async () => save(await call('exportReport', { id, version: shown.number, name })))

  async function discard() {
    const { discardTitle: title, discardText: text, discard: action } = t.reports
    if (await feedback.confirm({ title, text, action })) editor.discard()
  }

  const everSigned = $derived(editor.file.versions.some(({ signed }) => signed))

  async function remove() {
    const text = t.reports.deleteText(editor.file.wording.title, everSigned)
    if (!(await feedback.confirm({ title: t.reports.deleteTitle, text, action: t.reports.remove }))) return
    if (!(await attempt(() => call('deleteReport', { id, by: preferences.user })))) return
    drafts.set(id)
    navigation.report = undefined
  }

  function nextFlag() {
    editor.chosen = flagged[(flagged.findIndex(({ id }) => id === editor.chosen) + 1) % flagged.length]?.id
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key.toLowerCase() !== 's' || !(event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    onceSaved()
  }
</script>

<svelte:window {onkeydown} onfocus={() => editor.catchUp().catch(console.warn)} />

<div class="actions row">
  <button type="button" class="button ghost" title={t.reports.versions} onclick={() => (dialog = 'versions')}>
    <History size={14} />{t.reports.version(shown.number)}
  </button>
  <div class="state grow row" aria-live="polite">
    {#if editor.signed}
      <span class="tag success" title={t.reports.signedHelp}>
        {t.reports.signedBy(editor.signed.by, editor.signed.at.slice(0, 16))}
      </span>
    {:else}
      <span class="tag warning">{dirty ? t.reports.unsaved : t.reports.draftShort}</span>
    {/if}
    {#if flagged.length > 0}
      <button type="button" class={['tag', { failed: !editor.signed }]} onclick={nextFlag}>
        {(editor.signed ? t.reports.acknowledged : t.reports.flagged)(flagged.length)}
      </button>
    {:else if editor.mentions.length > 0 && !editor.failure}
      <span class="quiet clip">{t.reports.allMatch(editor.mentions.length)}</span>
    {/if}
  </div>
  {#if dirty}
    <button type="button" class="button ghost" onclick={discard}>{t.reports.discard}</button>
    <button type="button" class="button" disabled={editor.busy} onclick={() => onceSaved()}>{t.common.save}</button>
  {/if}
  <ExportMenu onexport={(name) => onceSaved(() => exportAs(name))} />
  {#if !editor.signed}
    <button type="button" class="button primary" onclick={() => onceSaved(() => (dialog = 'sign'))}>
      {t.reports.sign}
    </button>
  {/if}
  <IconButton icon={Trash} label={t.reports.delete} onclick={() => (everSigned ? named(remove) : remove())} />
</div>

<div class="notices stack">
  {#if editor.overtaken}
    <Notice warning text={t.reports.overtaken(shown.by, shown.number)}>
      <button type="button" class="link" onclick={() => (dialog = 'versions')}>{t.reports.seeTheirs}</button>
      <button type="button" class="link" onclick={() => named(() => editor.save(shown.number))}>
        {t.reports.saveOver}
      </button>
    </Notice>
  {/if}
  {#if outdated.value}
    <Notice warning text={t.reports.outdated}>
      {#if writer.running}
        <Working text={t.reports.writing} />
      {:else}
        <button type="button" class="link" onclick={() => writer.rewrite(id)}>{t.reports.rewrite}</button>
      {/if}
    </Notice>
  {/if}
  {#if writer.refusal}<Markdown source={writer.refusal.text} kind="prose" />{/if}
  {#each [editor.failure, outdated.failure] as text, i (i)}{#if text}<Notice failed {text} />{/if}{/each}
</div>

<div class="sheet" data-scroller>
  <p class="quiet">{t.reports.keys}</p>
  <Paper {editor} />
</div>

{#if dialog === 'versions'}
  <VersionsDialog
    {editor}
    onrestore={(version) => named(async () => (await editor.restore(version)) && (dialog = undefined))}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'sign'}
  <SignDialog {editor} outdated={outdated.value ?? false} onclose={() => (dialog = undefined)} />
{/if}
{#if unnamed}
  <NameDialog
    help={t.reports.nameHelp}
    onnamed={() => unnamed && named(unnamed)}
    onclose={() => (unnamed = undefined)}
  />
{/if}

<style>
  .actions {
    flex: none;
    height: 46px;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
  }

  .state {
    overflow: hidden;
  }

  .notices {
    gap: 6px;
  }

  .notices:has(:global(*)) {
    padding: 8px 12px;
    border-bottom: 1px solid var(--line);
  }

  .sheet {
    grid-template-columns: minmax(0, 820px);
    justify-content: center;
    gap: 10px;
    padding-top: 10px;
    background: var(--rail);
    scroll-padding: 60px;
  }
</style>
