<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import SquarePen from '@lucide/svelte/icons/square-pen'
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Conversation } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { feedback } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import RenameDialog from '../ui/RenameDialog.svelte'
  import SearchBox from '../ui/SearchBox.svelte'
  import { chat } from './chat.svelte'
  import SearchResults from './SearchResults.svelte'

  let renaming = $state.raw<Conversation>()
  let wanted = $state('')

  // It waits for the question box, which takes the focus when the page opens.
  function takeFocus(box: HTMLElement) {
    if (!chat.seeking) return
    setTimeout(() => {
      box.querySelector('input')?.focus()
      box.querySelector('input')?.select()
      chat.seeking = false
    })
  }

  async function remove({ name, title }: Conversation) {
    const agreed = await feedback.confirm({
      title: t.chat.deleteTitle,
      text: t.chat.deleteText(title),
      action: t.chat.delete,
    })
    if (agreed) await chat.delete(name)
  }
</script>

<button type="button" class="button" onclick={() => chat.open()}><SquarePen size={14} />{t.chat.fresh}</button>
<div class="search" {@attach takeFocus}><SearchBox label={t.search.label} onsearch={(text) => (wanted = text)} /></div>
{#if wanted}<SearchResults text={wanted} />{:else}
  <h2>{t.chat.conversations}</h2>
  <ul class="list unmarked" aria-label={t.chat.conversations}>
    {#each chat.conversations as conversation (conversation.name)}
      {const { name, title } = $derived(conversation)}
      <li class="item" aria-current={name === chat.thread.name}>
        <button type="button" class="title grow clip" {title} onclick={() => chat.open(name)}>{title}</button>
        <span class="actions">
          <IconButton icon={Pencil} label={t.chat.renameOne(title)} onclick={() => (renaming = conversation)} />
          <IconButton icon={Trash} label={t.chat.deleteOne(title)} onclick={() => remove(conversation)} />
        </span>
      </li>
    {:else}
      <li class="none quiet">{t.chat.none}</li>
    {/each}
  </ul>
{/if}

{#if renaming}
  {const { name, title } = $derived(renaming)}
  <RenameDialog {title} onrename={(next) => chat.rename(name, next)} onclose={() => (renaming = undefined)} />
{/if}

<style>
  .search {
    margin-top: 8px;
  }

  .search :global(input) {
    width: 100%;
  }

  .list {
    overflow-y: auto;
  }

  .item {
    gap: 0;
    padding: 0 2px 0 0;
  }

  .title {
    height: 32px;
    padding: 0 6px 0 8px;
    border-radius: inherit;
    outline-offset: -2px;
  }

  /* Out of sight but still in the tab order, so that a dialog can give the focus back. */
  .actions {
    display: flex;
    width: 0;
    overflow: hidden;
  }

  .item:hover .actions,
  .item:has(:global(:focus-visible)) .actions {
    width: auto;
    overflow: visible;
  }

  .none {
    padding: 4px 8px;
  }
</style>
