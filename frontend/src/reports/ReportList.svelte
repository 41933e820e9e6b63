<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { momentBeside } from '../incidents/tasks'
  import { navigation } from '../shell/navigation.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import SearchBox from '../ui/SearchBox.svelte'
  import { drafts } from './drafts.svelte'

  /** The list is fetched again when the number of changes does. */
  let { changes }: { changes: number } = $props()

  const atOnce = 50
  let search = $state('')
  let limit = $state(atOnce)
  const found = new Resource((signal) => {
    void [changes, navigation.report]
    return call('reports', { search, limit }, { signal })
  })
</script>

<button type="button" class="button" onclick={() => (navigation.report = undefined)}>
  <Plus size={14} />{t.reports.fresh}
</button>
<div class="search"><SearchBox label={t.reports.search} onsearch={(text) => (search = text)} /></div>
<Loaded resource={found}>
  {#snippet children(all)}
    <ul class="unmarked" aria-label={t.reports.list}>
      {#each all as { id, title, version, updated, signed } (id)}
        <li>
          <button
            type="button"
            class="item"
            aria-current={id === navigation.report}
            onclick={() => navigation.showReport(id)}
          >
            <span class="title" {title}>{title}</span>
            <span class="row">
              <span class="grow clip quiet">
                {t.reports.version(version)} · {momentBeside(updated, workspace.info?.today ?? '')}
              </span>
              {#if drafts.has(id)}
                <span class="tag warning">{t.reports.unsaved}</span>
              {:else}
                <span class={['tag', { success: signed }]}>{signed ? t.reports.signed : t.reports.draftShort}</span>
              {/if}
            </span>
          </button>
        </li>
      {:else}
        <li class="none quiet">{search ? t.reports.noneFound : t.reports.none}</li>
      {/each}
      {#if all.length >= limit}
        <li>
          <button type="button" class="button ghost" onclick={() => (limit += atOnce)}>{t.reports.earlier}</button>
        </li>
      {/if}
    </ul>
  {/snippet}
</Loaded>

<style>
  .search {
    margin: 8px 0;
  }

  .search :global(input.field) {
    width: 100%;
  }

  ul {
    overflow-y: auto;
  }

  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 7px 8px 8px;
  }

  .title {
    max-height: 3.1em;
    overflow: hidden;
  }

  .none {
    padding: 4px 8px;
  }
</style>
