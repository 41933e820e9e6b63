<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Scale from '@lucide/svelte/icons/scale'
  import Table from '@lucide/svelte/icons/table-2'
  import { outline } from '../data/describe'
  import { t } from '../i18n/text.svelte'
  import { library } from '../knowledge/library.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import Suggestions from './Suggestions.svelte'
</script>

<section class="stack">
  <header>
    <h2>{t.chat.welcome}</h2>
    <p>{t.chat.promise}</p>
  </header>
  <Suggestions />
  <div class="datasets">
    {#each workspace.datasets as dataset (dataset.name)}
      <button type="button" class="item" title={t.import.show} onclick={() => navigation.showDataset(dataset.name)}>
        <Table size={16} />
        <strong class="clip">{dataset.title}</strong>
        <span class="grow clip quiet">{outline(dataset).join(' · ')}</span>
        <ChevronRight size={14} />
      </button>
    {/each}
    {#if library.own.length > 0}
      <button type="button" class="item" title={t.import.showDocuments} onclick={() => navigation.showDocuments()}>
        <Scale size={16} />
        <strong>{t.knowledge.views.documents}</strong>
        <span class="grow clip quiet">{library.outline}</span>
        <ChevronRight size={14} />
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 22px;
    width: 100%;
    max-width: 720px;
    margin: auto;
    padding-bottom: 24px;
  }

  h2 {
    font-size: 22px;
  }

  p {
    margin-top: 4px;
    color: var(--text-soft);
  }

  .datasets {
    padding: 4px;
    border-radius: var(--radius-large);
    background: var(--sunken);
  }

  .item {
    gap: 10px;
    min-height: 38px;
  }

  .item :global(svg) {
    color: var(--text-quiet);
  }
</style>
