<!-- @component Asks once for the name that Settings lacks, since a record says who made it. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { isEnter } from '../ui/keys'

  let { help, onnamed, onclose }: { help?: string; onnamed: () => void; onclose: () => void } = $props()
  let name = $state('')

  function save(event: Event) {
    event.preventDefault()
    if (!name.trim()) return
    preferences.user = name
    onnamed()
  }
</script>

<Dialog title={t.incidents.yourName} {onclose}>
  <div class="stack">
    <p class="quiet">{help ?? t.incidents.yourNameHelp}</p>
    <input
      class="field"
      maxlength="40"
      aria-label={t.incidents.yourName}
      data-autofocus
      bind:value={name}
      onkeydown={(event) => isEnter(event) && save(event)}
    />
  </div>
  {#snippet actions()}
    <button type="button" class="button" onclick={onclose}>{t.common.cancel}</button>
    <button type="button" class="button primary" disabled={!name.trim()} onclick={save}>{t.common.save}</button>
  {/snippet}
</Dialog>
