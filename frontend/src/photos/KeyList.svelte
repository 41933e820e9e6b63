<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Key from './Key.svelte'

  let { onclose }: { onclose: () => void } = $props()
</script>

<Dialog title={t.photos.shortcuts} width={500} {onclose}>
  <dl class="form">
    {#each Object.entries(t.photos.keys) as [name, text] (name)}
      <dt aria-label={name}><Key {name} /></dt>
      <dd>{text}</dd>
    {/each}
  </dl>
  <p class="quiet">{t.photos.keysHelp}</p>
</Dialog>

<style>
  dl {
    row-gap: 6px;
    margin-bottom: 12px;
  }
</style>
