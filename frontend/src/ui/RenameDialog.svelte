<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '../i18n/text.svelte'
  import Dialog from './Dialog.svelte'

  let { title, onrename, onclose }: { title: string; onrename: (title: string) => void; onclose: () => void } = $props()
  let draft = $state(untrack(() => title))
  const form = $props.id()

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    onrename(draft.trim())
    onclose()
  }
</script>

<Dialog title={t.common.rename} {onclose}>
  <form id={form} class="row" {onsubmit}>
    <input
      class="field grow"
      aria-label={t.common.rename}
      data-autofocus
      bind:value={draft}
      onfocus={(event) => event.currentTarget.select()}
    />
  </form>
  {#snippet actions()}
    <button type="button" class="button" onclick={onclose}>{t.common.cancel}</button>
    <button type="submit" {form} class="button primary" disabled={!draft.trim()}>{t.common.save}</button>
  {/snippet}
</Dialog>
