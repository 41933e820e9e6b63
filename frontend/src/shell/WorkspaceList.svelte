<!-- @component The workspaces that were opened on this computer, and the way to any other folder. -->
<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder'
  import X from '@lucide/svelte/icons/x'
  import { call, pickPlace } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import { explain, feedback, hasCode } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { workspace } from './workspace.svelte'

  let { onopened }: { onopened?: () => void } = $props()

  const known = new Resource((signal) => {
    void workspace.info
    return call('workspaces', {}, { signal })
  })
  let typed = $state('')
  let failure = $state('')

  async function attemptHere(work: () => Promise<unknown>) {
    failure = ''
    await work().catch((error: unknown) => (failure = explain(error)))
  }

  async function open(dir: string | undefined, within = false): Promise<unknown> {
    if (!dir) return
    if (importer.busy) return (failure = t.workspaces.importing)
    try {
      importer.dismiss()
      await workspace.openFolder(dir, within)
    } catch (error) {
      if (!hasCode(error, 'workspaces.unrelated')) throw error
      const question = { title: t.workspaces.unrelatedTitle, text: explain(error), action: t.workspaces.create }
      return (await feedback.confirm({ ...question, harmless: true })) && open(dir, true)
    }
    feedback.tell(t.workspaces.opened(workspace.name))
    onopened?.()
  }

  function onsubmit(event: Event) {
    event.preventDefault()
    void attemptHere(async () => open(pickPlace ? await pickPlace(t.workspaces.pick) : typed))
  }

  const forget = (dir: string) => attemptHere(() => call('forgetWorkspace', { dir }).then(() => known.reload()))
</script>

<div class="stack">
  <p class="quiet">{t.workspaces.help}</p>
  <Loaded resource={known}>
    {#snippet children(list)}
      <ul class="unmarked rows">
        {#each list as { dir, name, own, gone } (dir)}
          {const label = $derived(name ?? t.shell.own)}
          <li class="row">
            <Folder size={16} />
            <div class="grow">
              <p class="clip">{label}</p>
              <p class="quiet">{dir}</p>
            </div>
            {#if gone}<span class="tag warning">{t.workspaces.gone}</span>{/if}
            {#if dir === workspace.info?.dir}
              <span class="tag accent">{t.workspaces.current}</span>
            {:else}
              <button
                type="button"
                class="button"
                aria-label={t.workspaces.openOne(label)}
                disabled={workspace.switching}
                onclick={() => attemptHere(() => open(dir))}
              >
                {t.workspaces.open}
              </button>
            {/if}
            {#if name && !own}<IconButton icon={X} label={t.workspaces.forget(name)} onclick={() => forget(dir)} />{/if}
          </li>
        {/each}
      </ul>
    {/snippet}
  </Loaded>
  <form class="row" {onsubmit}>
    {#if !pickPlace}
      <input class="field grow" aria-label={t.workspaces.path} placeholder={t.workspaces.path} bind:value={typed} />
    {/if}
    <button type="submit" class="button" disabled={workspace.switching || (!pickPlace && !typed.trim())}>
      {pickPlace ? t.workspaces.other : t.workspaces.open}
    </button>
    <span class="quiet">{t.workspaces.otherHelp}</span>
  </form>
  {#if failure}<Notice failed text={failure} />{/if}
</div>
