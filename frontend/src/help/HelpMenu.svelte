<!-- @component The Help menu for a browser, which has no menu bar. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Modal from '../ui/Modal.svelte'

  const entries = ['guide', 'shortcuts', 'about'] as const
  let anchor = $state.raw<HTMLElement>()

  function show(entry: (typeof entries)[number]) {
    anchor = undefined
    navigation.dialog = entry
  }
</script>

<IconButton icon={CircleHelp} label={t.help.title} onclick={(event) => (anchor = event.currentTarget)} />
{#if anchor}
  <Modal label={t.help.title} {anchor} width={180} onclose={() => (anchor = undefined)}>
    <div class="menu">
      {#each entries as entry (entry)}
        <button type="button" class="item" onclick={() => show(entry)}>{t.help[entry]}</button>
      {/each}
    </div>
  </Modal>
{/if}

<style>
  .menu {
    gap: 0;
    padding: 5px;
  }
</style>
