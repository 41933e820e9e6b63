<!-- @component The verdict that follows from the ticks, and whether a person has put her name to it. -->
<script lang="ts">
  import type { Review } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Notice from '../ui/Notice.svelte'
  import Conclusion from './Conclusion.svelte'
  import type { Reviewing } from './reviewing.svelte'

  let { reviewing, standing }: { reviewing: Reviewing; standing?: Review } = $props()

  const { decided, draft } = $derived(reviewing)
</script>

<header>
  <div class="row">
    <span class="grow quiet">
      {#if standing}
        {t.photos.standing(
          standing.by,
          standing.at.slice(0, 16),
          t.photos.verdicts[standing.assessment.conclusion.verdict],
        )}
      {:else}
        {t.photos.unreviewed}
      {/if}
    </span>
    {#if draft}
      <span class="tag accent" title={t.photos.unsavedHelp}>{t.photos.unsaved}</span>
      <button type="button" class="link" onclick={() => reviewing.discard()}>{t.photos.discard}</button>
    {/if}
  </div>
  <div class="verdict" role="status" aria-label={t.photos.verdict} aria-busy={decided.loading}>
    {#if decided.value}<Conclusion conclusion={decided.value.conclusion} />{/if}
    {#if decided.failure}<Notice failed text={decided.failure} />{/if}
  </div>
</header>

<style>
  header {
    flex: none;
    padding: 10px 16px;
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
  }

  .row {
    min-height: 22px;
    font-size: 12.5px;
  }

  /* Two lines, so that the checklist seldom moves under the pointer. */
  .verdict {
    min-height: 3.1em;
    font-size: 14px;
  }
</style>
