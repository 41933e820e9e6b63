<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { importer } from './importer.svelte'
  import ImportStage from './ImportStage.svelte'

  const stage = $derived(importer.stage?.name)
  const close = () => (importer.busy ? importer.stop() : importer.dismiss())
  const focus = (button: HTMLElement) => button.focus()
</script>

{#snippet actions()}
  {#if stage === 'preview'}
    <span class="grow quiet">{t.import.previewHelp}</span>
    <button type="button" class="button" onclick={close}>{t.common.cancel}</button>
    <button type="button" class="button primary" {@attach focus} onclick={() => importer.confirm()}>
      {t.import.confirm}
    </button>
  {:else}
    <button type="button" class="button primary" {@attach focus} onclick={close}>{t.common.done}</button>
  {/if}
{/snippet}

<Dialog
  title={importer.title}
  width={stage === 'preview' ? 1120 : 640}
  onclose={close}
  actions={stage === 'preview' || stage === 'finished' ? actions : undefined}
>
  <ImportStage />
</Dialog>
