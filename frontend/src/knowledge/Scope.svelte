<!-- @component What holds for every search: where the user works, and how many passages have vectors. -->
<script lang="ts">
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { indexer } from './indexer.svelte'
  import { library } from './library.svelte'

  const scope = new Resource((signal) => {
    void library.revision
    return call('knowledgeState', {}, { signal })
  })

  async function move(select: HTMLSelectElement) {
    const moved = await library.change(() => call('setJurisdiction', { jurisdiction: select.value }))
    if (!moved) select.value = scope.value?.jurisdiction ?? ''
  }
</script>

<Loaded resource={scope}>
  {#snippet children({ jurisdiction, jurisdictions, embedding_model: model, passages, embedded })}
    <h2>{t.knowledge.where}</h2>
    <div class="stack">
      <select
        class="field"
        aria-label={t.knowledge.where}
        value={jurisdiction}
        onchange={(event) => move(event.currentTarget)}
      >
        <option value="">{t.knowledge.nowhere}</option>
        {#each jurisdictions as name (name)}<option>{name}</option>{/each}
      </select>
      <p class="quiet">{t.knowledge.whereHelp}</p>
    </div>
    <h2>{t.knowledge.vectors}</h2>
    <div class="stack" role="group" aria-label={t.knowledge.vectors}>
      {#if !model}
        <p class="quiet">
          {t.knowledge.noVectors}
          <button type="button" class="link" onclick={() => navigation.showModel('embedding')}>
            {t.knowledge.setEmbedding}
          </button>
        </p>
      {:else}
        <p class="clip" title={model}>{model}</p>
        {#if indexer.running}
          <progress aria-label={t.knowledge.index} value={indexer.done}></progress>
          <button type="button" class="button" onclick={() => indexer.stop()}>{t.common.stop}</button>
        {:else}
          <p class="quiet">{t.knowledge.embedded(embedded, passages)}</p>
          {#if embedded < passages}
            <button type="button" class="button" title={t.knowledge.indexHelp} onclick={() => indexer.run()}>
              {t.knowledge.index}
            </button>
          {/if}
        {/if}
      {/if}
    </div>
  {/snippet}
</Loaded>

<style>
  .stack {
    gap: 6px;
    padding: 0 8px 4px;
    font-size: 13px;
  }
</style>
