<!-- @component The review of a saved version: each flagged figure is ticked, and the reviewer gives her name. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { isEnter } from '../ui/keys'
  import Notice from '../ui/Notice.svelte'
  import type { Editor } from './editor.svelte'
  import IssuerField from './IssuerField.svelte'
  import { complaint, isFlagged } from './mentions'

  let { editor, outdated, onclose }: { editor: Editor; outdated: boolean; onclose: () => void } = $props()

  // It is the version that she has read, even if another is saved while she signs.
  const { shown, mentions, wording } = untrack(() => editor.file)
  const flagged = mentions.filter(isFlagged)
  let acknowledged = $state<string[]>([])
  let name = $state(preferences.user)
  const ready = $derived(name.trim() !== '' && acknowledged.length === flagged.length && !editor.busy)

  async function sign() {
    if (!ready) return
    if (await editor.sign(shown.number, name, acknowledged)) preferences.user ||= name
    onclose()
  }
</script>

<Dialog title={t.reports.signVersion(shown.number)} width={560} {onclose}>
  <div class="stack">
    <p class="quiet">{t.reports.signHelp}</p>
    {#if outdated}<Notice warning text={t.reports.outdated} />{/if}
    {#if flagged.length > 0}<p>{t.reports.acknowledge}</p>{/if}
    {#each flagged as mention, i (mention.id)}
      <label>
        <input type="checkbox" value={mention.id} data-autofocus={i === 0 || undefined} bind:group={acknowledged} />
        <span><strong>{complaint(mention)}</strong><span class="quiet">{mention.sentence}</span></span>
      </label>
    {/each}
    <input
      class="field"
      maxlength="40"
      autocomplete="off"
      aria-label={t.reports.reviewer}
      placeholder={t.reports.reviewer}
      data-autofocus={flagged.length === 0 || undefined}
      bind:value={name}
      onkeydown={(event) => isEnter(event) && sign()}
    />
    {#if !wording.issuer}<IssuerField />{/if}
  </div>
  {#snippet actions()}
    <button type="button" class="button" onclick={onclose}>{t.common.cancel}</button>
    <button type="button" class="button primary" disabled={!ready} onclick={sign}>
      {t.reports.signVersion(shown.number)}
    </button>
  {/snippet}
</Dialog>

<style>
  label {
    display: flex;
    align-items: baseline;
    gap: 10px;
    font-size: 13px;
  }

  label > span {
    display: grid;
  }
</style>
