<!-- @component Corrects what was read from a document, which decides when and where it is cited. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { call } from '../api/transport'
  import type { DocumentInfo, UpdateDocumentRequest } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { explain } from '../ui/feedback.svelte'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { library } from './library.svelte'

  let { document, onclose }: { document: DocumentInfo; onclose: () => void } = $props()

  const { id, title, type, effective, jurisdiction } = untrack(() => document)
  const draft: UpdateDocumentRequest = $state({ id, title, type, effective, jurisdiction })
  const scope = new Resource((signal) => call('knowledgeState', {}, { signal }))
  const places = $derived([...new Set(['', jurisdiction, ...(scope.value?.jurisdictions ?? [])])])
  const form = $props.id()
  let failure = $state('')

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    try {
      await call('updateDocument', { ...draft, title: draft.title.trim(), effective: draft.effective.trim() })
      library.changed()
      onclose()
    } catch (error) {
      failure = explain(error)
    }
  }
</script>

<Dialog title={t.knowledge.correct} width={520} {onclose}>
  <div class="stack">
    <form id={form} class="form" {onsubmit}>
      <label for="{form}-title">{t.knowledge.title}</label>
      <input id="{form}-title" class="field" data-autofocus bind:value={draft.title} />
      <label for="{form}-type">{t.knowledge.type}</label>
      <select id="{form}-type" class="field" bind:value={draft.type}>
        {#each Object.entries(t.knowledge.types) as [value, name] (value)}<option {value}>{name}</option>{/each}
      </select>
      <label for="{form}-effective">{t.knowledge.effective}</label>
      <input id="{form}-effective" class="field" placeholder={t.knowledge.dateExample} bind:value={draft.effective} />
      <p class="quiet">{t.knowledge.effectiveHelp}</p>
      <label for="{form}-place">{t.knowledge.jurisdiction}</label>
      <select id="{form}-place" class="field" bind:value={draft.jurisdiction}>
        {#each places as value (value)}<option {value}>{value || t.knowledge.nationwide}</option>{/each}
      </select>
    </form>
    {#if failure}<Notice failed text={failure} />{/if}
  </div>
  {#snippet actions()}
    <button type="button" class="button" onclick={onclose}>{t.common.cancel}</button>
    <button type="submit" {form} class="button primary" disabled={!draft.title.trim()}>{t.common.save}</button>
  {/snippet}
</Dialog>
