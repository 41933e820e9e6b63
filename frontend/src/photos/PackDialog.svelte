<!-- @component Exports the evidence pack. An unmasked one takes a name, and is recorded. -->
<script lang="ts">
  import { call } from '../api/transport'
  import type { Photo } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { explain, save, wasStopped } from '../ui/feedback.svelte'
  import Notice from '../ui/Notice.svelte'
  import Working from '../ui/Working.svelte'

  interface Props {
    photo: Photo
    unsaved: boolean
    onpacked: () => void
    onclose: () => void
  }
  let { photo, unsaved, onpacked, onclose }: Props = $props()

  let by = $derived(preferences.user)
  let unmasked = $state(false)
  let running = $state.raw<AbortController>()
  let failure = $state<string>()

  async function pack() {
    const { signal } = (running = new AbortController())
    try {
      await save(await call('evidencePack', { id: photo.id, by, unmasked }, { signal }))
      onpacked()
      onclose()
    } catch (error) {
      if (!wasStopped(error)) failure = explain(error)
    }
    running = undefined
  }
</script>

<Dialog title={t.photos.packTitle} width={480} onclose={() => (running ? running.abort() : onclose())}>
  <div class="stack">
    <p>{t.photos.packText(photo.case)}</p>
    {#if unsaved}<Notice warning text={t.photos.unsavedExport} />{/if}
    <label class="row">{t.photos.exporter}<input class="field grow" maxlength="40" bind:value={by} /></label>
    <label class="row"><input type="checkbox" bind:checked={unmasked} />{t.photos.unmasked}</label>
    {#if unmasked}<Notice warning text={t.photos.unmaskedHelp} />{/if}
    {#if failure}<Notice failed text={failure} />{/if}
  </div>
  {#snippet actions()}
    {#if running}<Working text={t.photos.packing} />{/if}
    <button
      type="button"
      class="button primary"
      data-autofocus
      disabled={running !== undefined || (unmasked && !by.trim())}
      onclick={pack}
    >
      {t.photos.export}
    </button>
  {/snippet}
</Dialog>
