<!-- @component Ranks passages for a query. It searches on Enter alone, since a search may call the embedding model. -->
<script lang="ts">
  import { call } from '../api/transport'
  import type { Hit, Type } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Notes from '../import/Notes.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { library } from './library.svelte'
  import Marked from './Marked.svelte'
  import Provenance from './Provenance.svelte'

  let { onopen }: { onopen: (hit: Hit) => void } = $props()

  const top = 20
  const scores = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 })

  let draft = $state('')
  let query = $state('')
  let type = $state<Type | ''>('')
  const result = new Resource(async (signal) => {
    void library.revision
    return query ? call('searchKnowledge', { query, top, types: type ? [type] : [] }, { signal }) : null
  })

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    query = draft.trim()
  }
</script>

<div class="sheet">
  <form class="row" role="search" {onsubmit}>
    <input
      class="field grow"
      aria-label={t.knowledge.views.search}
      placeholder={t.knowledge.searchExample}
      bind:value={draft}
      {@attach (box) => box.focus()}
    />
    <select class="field" aria-label={t.knowledge.type} bind:value={type}>
      <option value="">{t.knowledge.anyType}</option>
      {#each Object.entries(t.knowledge.types) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
    <button type="submit" class="button primary" disabled={!draft.trim()}>{t.table.search}</button>
  </form>
  <p class="quiet">{t.knowledge.searchHelp}</p>
  <Loaded resource={result}>
    {#snippet children(found)}
      {#if found}
        <Notes notes={found.notes} />
        <ol class="unmarked" aria-label={t.knowledge.hits} aria-busy={result.loading}>
          {#each found.hits as hit, i (i)}
            <li>
              <div class="row wrap">
                <button type="button" class="link" onclick={() => onopen(hit)}>
                  {t.knowledge.place(hit.document, hit.locator)}
                </button>
                <Provenance source={hit} />
                <span class="score quiet">{t.knowledge.score(scores.format(hit.score))}</span>
              </div>
              <p class="quote"><Marked text={hit.quote} words={hit.matched} /></p>
            </li>
          {:else}
            <li class="quiet">{t.knowledge.noHits}</li>
          {/each}
        </ol>
      {/if}
    {/snippet}
  </Loaded>
</div>

<style>
  .sheet {
    grid-template-columns: minmax(0, 920px);
  }

  li {
    padding: 12px 0;
    border-top: 1px solid var(--line);
  }

  li .row {
    gap: 2px 10px;
  }

  .link {
    font-weight: 500;
  }

  .score {
    margin-left: auto;
  }

  .quote {
    display: -webkit-box;
    margin-top: 4px;
    overflow: hidden;
    color: var(--text-soft);
    font-size: 13px;
    line-height: 1.75;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  [aria-busy='true'] {
    opacity: 0.55;
    transition: opacity 0.15s 0.2s;
  }
</style>
