<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import { t } from '../i18n/text.svelte'
  import Modal from '../ui/Modal.svelte'

  let { onexport }: { onexport: (ending: string) => void } = $props()

  let anchor = $state<HTMLElement>()

  function choose(format: string) {
    anchor = undefined
    onexport(`.${format}`)
  }
</script>

<button type="button" class="button" aria-haspopup="dialog" onclick={(event) => (anchor = event.currentTarget)}>
  <Download size={14} />{t.reports.export}
</button>
{#if anchor}
  <Modal label={t.reports.export} {anchor} width={200} onclose={() => (anchor = undefined)}>
    <div class="menu">
      {#each Object.entries(t.reports.formats) as [format, label] (format)}
        <button type="button" class="item" onclick={() => choose(format)}>{label}</button>
      {/each}
    </div>
  </Modal>
{/if}

<style>
  .menu {
    gap: 0;
    padding: 6px;
  }
</style>
