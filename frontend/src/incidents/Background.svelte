<!-- @component The procedures, the similar incidents and what the road data says. -->
<script lang="ts">
  import { tick } from 'svelte'
  import type { Incident, IncidentCitation, IncidentPrecedent } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import Part from './Part.svelte'

  let { it, onopen }: { it: Incident; onopen: (citation: IncidentCitation) => void } = $props()

  // The panel narrows the page, and WebKit has no scroll anchoring to keep the reader's place.
  async function open(citation: IncidentCitation, button: HTMLElement) {
    onopen(citation)
    await tick()
    button.scrollIntoView({ block: 'nearest' })
  }
</script>

{#snippet precedent({ id, at, summary, why, outcome }: IncidentPrecedent)}
  <span>{summary}</span>
  <span class="quiet">{[id, at.slice(0, 16), outcome].filter(Boolean).join(' · ')}</span>
  <span class="quiet">{t.common.labelled(t.incidents.alike, why.join(t.common.separator))}</span>
{/snippet}

<Part name="background" title={t.incidents.background}>
  <div class="both">
    <div>
      <h3 class="quiet">{t.incidents.procedures}</h3>
      <ul class="unmarked" aria-label={t.incidents.procedures}>
        {#each it.procedures as { topic, citation }, i (i)}
          <li>
            <button type="button" class="item entry" onclick={(event) => open(citation, event.currentTarget)}>
              <span>
                <span class="tag">{topic}</span>
                <span class="link">{t.knowledge.place(citation.document, citation.locator)}</span>
                {#if citation.guide}<span class="tag warning">{t.knowledge.guide}</span>{/if}
              </span>
              <span class="quiet clip">{citation.quote}</span>
            </button>
          </li>
        {:else}
          <li class="entry">{t.incidents.noProcedures}</li>
        {/each}
      </ul>
    </div>
    <div>
      <h3 class="quiet">{t.incidents.road}</h3>
      <div class="entry" role="group" aria-label={t.incidents.road}>
        {#if it.road}
          {const { label, live, upstream, notes = [] } = $derived(it.road)}
          <span>{label}</span>
          {#if live}<span>
              <strong>{live.text}</strong> <span class="quiet">{t.incidents.readAt(live.at)}</span>
            </span>{/if}
          {#if upstream?.length}<span class="quiet">
              {t.common.labelled(t.incidents.upstream, upstream.join(t.common.separator))}
            </span>{/if}
          {#each notes as note, i (i)}<span class="quiet">{note}</span>{/each}
        {:else}
          {t.incidents.noRoad}
        {/if}
      </div>
      <h3 class="quiet">{t.incidents.similar}</h3>
      <ul class="unmarked" aria-label={t.incidents.similar}>
        {#each it.similar as one, i (i)}
          <li>
            {#if one.registered}
              <button type="button" class="item entry" onclick={() => navigation.showIncident(one.id)}>
                {@render precedent(one)}
              </button>
            {:else}
              <div class="entry">{@render precedent(one)}</div>
            {/if}
          </li>
        {:else}
          <li class="entry">{t.incidents.noSimilar}</li>
        {/each}
      </ul>
    </div>
  </div>
</Part>

<style>
  h3 {
    padding: 0 8px 4px;
    border-bottom: 1px solid var(--line);
  }

  h3:not(:first-child) {
    margin-top: 8px;
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    padding: 6px 8px;
    font-size: 13px;
  }
</style>
