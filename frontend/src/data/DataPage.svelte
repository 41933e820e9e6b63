<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a'
  import Database from '@lucide/svelte/icons/database'
  import FileDown from '@lucide/svelte/icons/file-down'
  import Pencil from '@lucide/svelte/icons/pencil'
  import SquareTerminal from '@lucide/svelte/icons/square-terminal'
  import Table from '@lucide/svelte/icons/table-2'
  import Trash from '@lucide/svelte/icons/trash-2'
  import Unplug from '@lucide/svelte/icons/unplug'
  import Upload from '@lucide/svelte/icons/upload'
  import type { Dataset } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import EmptyWorkspace from '../import/EmptyWorkspace.svelte'
  import { importer } from '../import/importer.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import PageFrame from '../shell/PageFrame.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { formatNumber } from '../table/number'
  import { feedback } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import RenameDialog from '../ui/RenameDialog.svelte'
  import AttachDialog from './AttachDialog.svelte'
  import DatasetView from './DatasetView.svelte'
  import { countedRows } from './describe'
  import SqlBox from './SqlBox.svelte'
  import Templates from './Templates.svelte'
  import Words from './Words.svelte'

  const tools = [
    { name: 'words', icon: BookA, view: Words },
    { name: 'sql', icon: SquareTerminal, view: SqlBox },
    { name: 'templates', icon: FileDown, view: Templates },
  ] as const

  const { datasets } = $derived(workspace)
  const tool = $derived(tools.find(({ name }) => name === navigation.data.tool))
  const dataset = $derived(
    tool ? undefined : (datasets.find(({ name }) => name === navigation.data.dataset) ?? datasets[0]),
  )
  let renaming = $state.raw<Dataset>()
  let attaching = $state(false)

  async function remove({ name, title, rows, remote }: Dataset) {
    const question = remote
      ? { title: t.warehouse.detachTitle, text: t.warehouse.detachText(title), action: t.warehouse.detach }
      : { title: t.data.removeTitle, text: t.data.removeText(title, rows), action: t.data.remove }
    if (await feedback.confirm(question)) await workspace.change('removeDataset', { dataset: name })
  }
</script>

<PageFrame title={tool ? t[tool.name].title : (dataset?.title ?? t.shell.data)}>
  {#snippet sidebar()}
    <button type="button" class="button" onclick={() => importer.pick()}><Upload size={14} />{t.import.button}</button>
    {#if !workspace.info?.sample}
      <button type="button" class="item" onclick={() => (attaching = true)}>
        <Database size={15} />{t.warehouse.attach}
      </button>
    {/if}
    <h2>{t.data.datasets}</h2>
    <div class="list" role="group" aria-label={t.data.datasets}>
      {#each datasets as entry (entry.name)}
        {const Icon = $derived(entry.remote ? Database : Table)}
        <button
          type="button"
          class="item"
          aria-current={entry === dataset}
          title={entry.title}
          onclick={() => navigation.showDataset(entry.name)}
        >
          <Icon size={15} /><span class="grow clip">{entry.title}</span>
          <span class="quiet">{formatNumber(countedRows(entry))}</span>
        </button>
      {:else}
        <p class="quiet">{t.data.none}</p>
      {/each}
    </div>
    <h2>{t.data.tools}</h2>
    {#each tools as { name, icon: Icon } (name)}
      <button
        type="button"
        class="item"
        aria-current={name === tool?.name}
        onclick={() => (navigation.data = { tool: name })}
      >
        <Icon size={15} />{t[name].title}
      </button>
    {/each}
  {/snippet}

  {#snippet actions()}
    {#if dataset && workspace.info?.sample}
      <span class="tag">{t.data.readOnly}</span>
    {:else if dataset}
      <IconButton icon={Pencil} label={t.common.rename} onclick={() => (renaming = dataset)} />
      <IconButton
        icon={dataset.remote ? Unplug : Trash}
        label={dataset.remote ? t.warehouse.detach : t.data.remove}
        onclick={() => remove(dataset)}
      />
    {/if}
  {/snippet}

  {#if tool}
    <tool.view />
  {:else if dataset}
    {#key dataset.name}<DatasetView {dataset} />{/key}
  {:else}
    <EmptyWorkspace />
  {/if}
</PageFrame>

{#if attaching}<AttachDialog onclose={() => (attaching = false)} />{/if}

{#if renaming}
  {const { name, title } = $derived(renaming)}
  <RenameDialog
    {title}
    onrename={(next) => workspace.change('renameDataset', { dataset: name, title: next })}
    onclose={() => (renaming = undefined)}
  />
{/if}

<style>
  .list {
    overflow-y: auto;
  }

  p {
    padding: 4px 8px;
  }
</style>
