<!-- @component The dialogs of the menus, which open over any page. -->
<script lang="ts">
  import About from '../help/About.svelte'
  import Guide from '../help/Guide.svelte'
  import Shortcuts from '../help/Shortcuts.svelte'
  import { t } from '../i18n/text.svelte'
  import RestoreDialog from '../settings/RestoreDialog.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { Commands } from './commands.svelte'
  import { navigation } from './navigation.svelte'
  import WorkspaceList from './WorkspaceList.svelte'

  const commands = new Commands()
  const onclose = () => (navigation.dialog = undefined)
</script>

<svelte:window onkeydown={commands.onkeydown} />

{#if navigation.dialog === 'workspaces'}
  <Dialog title={t.workspaces.title} width={660} {onclose}><WorkspaceList onopened={onclose} /></Dialog>
{:else if navigation.dialog === 'restore'}
  <RestoreDialog {onclose} />
{:else if navigation.dialog === 'guide'}
  <Guide {onclose} />
{:else if navigation.dialog === 'shortcuts'}
  <Shortcuts menus={commands.shortcuts} {onclose} />
{:else if navigation.dialog === 'about'}
  <About {onclose} />
{/if}
