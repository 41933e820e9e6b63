<!-- @component The facts beside the reports that they came from. Pointing at either shows the other. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import type { Fact, IncidentSource } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Correct from './Correct.svelte'
  import Part from './Part.svelte'
  import Reports from './Reports.svelte'
  import type { View } from './view'

  let { view }: { view: View } = $props()

  const { it, facts } = $derived(view)
  const unknown = $derived(facts.filter(({ value }) => !value))
  let pointed = $state.raw<Fact[]>([])

  const wordsOf = ({ origin, words }: IncidentSource) =>
    origin === 'person' || !words ? words : t.incidents.quoted(words)
</script>

<Part name="facts" title={t.incidents.facts} note={view.latest ? t.incidents.factsHelp : ''}>
  <div class="both">
    <div>
      <ul class="known unmarked" aria-label={t.incidents.known}>
        {#each facts.filter(({ value }) => value) as { fact, label, value } (fact)}
          {const source = $derived(it.sources.find((source) => source.fact === fact))}
          <li
            class={{ pointed: pointed.includes(fact) }}
            onpointerenter={() => (pointed = [fact])}
            onpointerleave={() => (pointed = [])}
            onfocusin={() => (pointed = [fact])}
            onfocusout={() => (pointed = [])}
          >
            <Correct {view} {fact} class="item">
              <span class="label">{label}</span>
              <strong class={{ changed: it.changes?.some((change) => change.fact === fact) }}>{value}</strong>
              <span class="grow clip quiet" title={source?.words}>{source && wordsOf(source)}</span>
              {#if source && source.origin !== 'code'}
                <span class={['tag', { warning: source.origin === 'model', accent: source.origin === 'person' }]}>
                  {t.incidents.origins[source.origin]}
                </span>
              {/if}
              {#if view.latest}<Pencil size={12} />{/if}
            </Correct>
          </li>
        {/each}
      </ul>
      {#if unknown.length > 0}
        <div class="unknown row wrap" role="group" aria-label={t.incidents.unknown}>
          <p><strong>{t.incidents.unknown}</strong> <span class="quiet">{t.incidents.unknownHelp}</span></p>
          {#each unknown as { fact, label } (fact)}<Correct {view} {fact} class="tag">
              {t.incidents.wondered(label)}
            </Correct>{/each}
        </div>
      {/if}
    </div>
    <Reports {view} bind:pointed />
  </div>
</Part>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  .known :global(.item) {
    min-height: 28px;
    border-radius: 0;
  }

  .known :global(.item:disabled) {
    cursor: default;
  }

  .pointed {
    background: var(--hover);
  }

  .known :global(.item:hover) {
    background: none;
  }

  li :global(svg) {
    color: var(--text-quiet);
    opacity: 0;
  }

  .pointed :global(svg) {
    opacity: 1;
  }

  .label {
    flex: none;
    width: 112px;
    color: var(--text-soft);
  }

  li strong {
    min-width: 128px;
    max-width: 50%;
    font-weight: 500;
  }

  .changed {
    color: var(--accent);
  }

  .unknown {
    gap: 6px;
    padding: 10px 0 0 8px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }

  .unknown p {
    width: 100%;
  }

  .unknown :global(.tag) {
    border: 1px dashed var(--line-strong);
    background: none;
  }

  .unknown :global(.tag:enabled:hover) {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
