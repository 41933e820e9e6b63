<!-- @component Earlier cases that resemble a photo: why, and how each was decided. Each opens where it came from. -->
<script lang="ts">
  import type { Evidence } from '../answer/actions'
  import type { PhotoPrecedent } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { caseEvidence } from './ledger'
  import Thumbnail from './Thumbnail.svelte'

  let { precedents, onshow }: { precedents: PhotoPrecedent[]; onshow?: (evidence: Evidence) => void } = $props()

  // A precedent's text is abridged, so its passage is found by id and not by quotation.
  function open({ source, title, photo, document_id = 0, passage_id = 0 }: PhotoPrecedent) {
    if (photo) navigation.showPhoto(photo)
    else if (source === 'ledger') onshow?.(caseEvidence(title))
    else onshow?.({ citation: { document: title, locator: '', quote: '', document_id, passage_id } })
  }
</script>

<section aria-label={t.photos.precedents}>
  <h3>{t.photos.precedents} <span class="quiet">{t.photos.precedentsHelp}</span></h3>
  {#each precedents as precedent, i (i)}
    {const { source, title, text, why, decided, photo } = $derived(precedent)}
    <button type="button" class="item" disabled={!onshow} onclick={() => open(precedent)}>
      <span class="lines grow">
        <span class="row wrap">
          <span class="title">{title}</span>
          <span class="tag">{t.photos.sources[source]}</span>
          <span>{decided}</span>
        </span>
        <span class="text">{text}</span>
        <span class="quiet">{why.join(t.photos.between)}</span>
      </span>
      {#if photo}<Thumbnail id={photo} width={72} height={54} />{/if}
    </button>
  {/each}
</section>

<style>
  section {
    font-size: 13px;
  }

  .item {
    width: calc(100% + 16px);
    margin: 0 -8px;
    padding-block: 5px;
    opacity: 1;
  }

  .lines {
    display: grid;
  }

  .row {
    row-gap: 0;
  }

  .title {
    color: var(--accent);
  }

  .text {
    max-height: 3.1em;
    overflow: hidden;
    color: var(--text-soft);
  }
</style>
