<!-- @component Stands beside an export until the workspace has a unit to close its documents with. -->
<script lang="ts">
  import Stamp from '@lucide/svelte/icons/stamp'
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { watchIssuer } from './issuer.svelte'
  import IssuerField from './IssuerField.svelte'

  const issuer = watchIssuer()
  let open = $state(false)
</script>

{#if issuer.value === ''}
  <button type="button" class="button ghost" onclick={() => (open = true)}>
    <Stamp size={14} />{t.reports.setUnit}
  </button>
  {#if open}
    <Dialog title={t.reports.setUnit} onclose={() => (open = false)}>
      <div class="stack">
        <IssuerField autofocus />
        <p class="quiet">{t.reports.unitHelp} {t.reports.unitLater}</p>
      </div>
      {#snippet actions()}
        <button type="button" class="button primary" onclick={() => (open = false)}>{t.common.save}</button>
      {/snippet}
    </Dialog>
  {/if}
{/if}
