<!-- @component A cited passage within its document, or as it was quoted if the document has gone or changed. -->
<script lang="ts">
  import { call } from '../api/transport'
  import type { AnswerCitation } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { hasCode } from '../ui/feedback.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { library } from './library.svelte'
  import { locate } from './locate'
  import Passages from './Passages.svelte'
  import Provenance from './Provenance.svelte'
  import StandingTag from './StandingTag.svelte'

  let { citation }: { citation: AnswerCitation } = $props()

  const place = new Resource(async (signal) => {
    void library.revision
    try {
      const { document, passages } = await call('document', { id: citation.document_id }, { signal })
      const cited = locate(citation, passages)
      return cited === undefined ? null : { document, passages, cited }
    } catch (error) {
      if (hasCode(error, 'knowledge.no_document')) return null
      throw error
    }
  })
  const document = $derived(place.value?.document)
  const quoted = $derived([{ id: citation.passage_id, locator: citation.locator, chapter: '', text: citation.quote }])
</script>

<header class="stack">
  <h3>{document?.title ?? citation.document}</h3>
  <div class="row wrap">
    <Provenance source={{ ...citation, ...document, guide: citation.guide || document?.shipped }} />
    {#if document && !document.shipped}<StandingTag standing={document.standing} />{/if}
  </div>
  {#if place.value === null}<Notice text={t.knowledge.gone} />{/if}
</header>
<div class={place.value === undefined ? 'sheet' : 'fill'}>
  <Loaded resource={place}>
    {#snippet children(found)}
      <Passages passages={found?.passages ?? quoted} cited={found?.cited} words={citation.matched} />
    {/snippet}
  </Loaded>
</div>

<style>
  header {
    gap: 6px;
    padding: 12px 20px;
    border-bottom: 1px solid var(--line);
  }

  h3 {
    font-size: 15px;
  }
</style>
