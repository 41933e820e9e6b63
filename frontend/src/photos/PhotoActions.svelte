<!-- @component The ways to take a photo further, and to remove one that nobody has reviewed. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import MessageSquareText from '@lucide/svelte/icons/message-square-text'
  import Package from '@lucide/svelte/icons/package'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { call } from '../api/transport'
  import type { PhotoFile } from '../api/types'
  import { chat } from '../chat/chat.svelte'
  import { t } from '../i18n/text.svelte'
  import IssuerButton from '../reports/IssuerButton.svelte'
  import TraceLink from '../traces/TraceLink.svelte'
  import { attempt, feedback, save } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { currentAlbum } from './album.svelte'
  import PackDialog from './PackDialog.svelte'

  let { file, unsaved, onchange }: { file: PhotoFile; unsaved: boolean; onchange: () => void } = $props()

  const { photo, assessment } = $derived(file.study)
  let packing = $state(false)

  async function exportWord() {
    const question = { title: t.photos.unsavedTitle, text: t.photos.unsavedExport, action: t.photos.exportAnyway }
    if (!unsaved || (await feedback.confirm(question))) await save(await call('exportAssessment', { id: photo.id }))
  }

  async function remove() {
    const question = { title: t.photos.removeTitle, text: t.photos.removeText(photo.id), action: t.photos.remove }
    if (!(await feedback.confirm(question))) return
    await call('removePhoto', { id: photo.id })
    currentAlbum().drafts.discard(photo)
    onchange()
  }
</script>

<div class="actions row wrap">
  <button type="button" class="button ghost" onclick={() => chat.askAbout(photo)}>
    <MessageSquareText size={14} />{t.photos.ask}
  </button>
  <button type="button" class="button ghost" disabled={!assessment} onclick={() => attempt(exportWord)}>
    <Download size={14} />{t.photos.word}
  </button>
  <button type="button" class="button ghost" onclick={() => (packing = true)}>
    <Package size={14} />{t.photos.pack}
  </button>
  <IssuerButton />
  {#if file.trace_id}<TraceLink id={file.trace_id} />{/if}
  <span class="grow"></span>
  {#if file.reviews.length === 0}<IconButton
      icon={Trash}
      label={t.photos.remove}
      onclick={() => attempt(remove)}
    />{/if}
</div>
{#if packing}<PackDialog {photo} {unsaved} onpacked={onchange} onclose={() => (packing = false)} />{/if}

<style>
  .actions {
    flex: none;
    gap: 0;
    padding: 4px;
    border-top: 1px solid var(--line);
  }
</style>
