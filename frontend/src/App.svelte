<script lang="ts">
  import { untrack } from 'svelte'
  import { chat } from './chat/chat.svelte'
  import { t } from './i18n/text.svelte'
  import DropOverlay from './import/DropOverlay.svelte'
  import ImportDialog from './import/ImportDialog.svelte'
  import { importer } from './import/importer.svelte'
  import { upkeep } from './settings/upkeep.svelte'
  import Dialogs from './shell/Dialogs.svelte'
  import { navigation } from './shell/navigation.svelte'
  import { pages } from './shell/pages'
  import { preferences } from './shell/preferences.svelte'
  import Rail from './shell/Rail.svelte'
  import Rescue from './shell/Rescue.svelte'
  import { workspace } from './shell/workspace.svelte'
  import Feedback from './ui/Feedback.svelte'
  import { Resource } from './ui/resource.svelte'
  import Working from './ui/Working.svelte'

  let round = $state(0)
  const opening = new Resource(async () => {
    void [round, preferences.language] // a failure is worded in it
    if (untrack(() => workspace.info)) return
    if (round > 0) await workspace.switchTo(false).catch(() => workspace.open())
    else await workspace.open()
  })
  const Page = $derived(pages[navigation.page].view)
  const folder = $derived(workspace.info?.dir)

  // Before the other effects, because charts read their colours from the theme.
  $effect.pre(() => {
    document.documentElement.dataset.theme = preferences.dark ? 'dark' : 'light'
  })

  $effect.pre(() => {
    if (!folder) return
    untrack(() => {
      navigation.leaveWorkspace()
      upkeep.forget()
      void chat.enter(folder)
    })
  })
</script>

<svelte:window onfocus={() => folder && workspace.catchUp().catch(console.warn)} />

<div class="app">
  <Rail />
  <div class="page">
    {#if folder}
      {#key folder}<Page />{/key}
      {#if importer.shown && navigation.page !== 'chat'}<ImportDialog />{/if}
      <DropOverlay />
    {:else if opening.failure}
      <Rescue reason={opening.failure} onretry={() => round++} />
    {:else}
      <div class="opening"><Working text={t.common.loading} /></div>
    {/if}
  </div>
</div>
<Dialogs />
<Feedback />

<style>
  .app {
    display: flex;
    height: 100vh;
  }

  .page {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  .opening {
    margin: auto;
  }
</style>
