<!-- @component A photo's reviews, the one that stands first, and its journal. -->
<script lang="ts">
  import type { JournalEntry, Review } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Conclusion from './Conclusion.svelte'

  let { reviews, journal }: { reviews: Review[]; journal: JournalEntry[] } = $props()
</script>

<ol class="unmarked stack" aria-label={t.photos.tabs.history}>
  {#each [...reviews].reverse() as { number, by, at, reason, overruled, assessment }, i (number)}
    <li>
      <div class="row">
        <strong>{by}</strong><span class="quiet">{at}</span>
        {#if overruled}<span class="tag">{t.photos.overruled}</span>{/if}
        <span class={['tag', { accent: i === 0 }]}>{i === 0 ? t.photos.stands : t.photos.superseded}</span>
      </div>
      <Conclusion conclusion={assessment.conclusion} />
      <p class="reason">{t.common.labelled(t.photos.reason, reason)}</p>
    </li>
  {:else}
    <li class="quiet">{t.photos.noReviews}</li>
  {/each}
  {#each [...journal].reverse() as { at, by, text }, i (i)}<li class="quiet">{at} {by} {text}</li>{/each}
</ol>

<style>
  ol {
    gap: 10px;
    font-size: 13px;
  }

  .reason {
    color: var(--text-soft);
    white-space: pre-wrap;
  }
</style>
