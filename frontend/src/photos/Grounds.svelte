<!-- @component What a verdict rests on, kept apart: what can be seen, what is missing, and the articles. -->
<script lang="ts">
  import type { AnswerCitation, Assessment } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Notice from '../ui/Notice.svelte'
  import { actsInQuestion } from './ticks'

  let { assessment, onopen }: { assessment: Assessment; onopen?: (citation: AnswerCitation) => void } = $props()

  const { visible, missing, referral } = $derived(assessment.conclusion)
</script>

{#if referral}<Notice text={referral} />{/if}
<div class="grounds">
  {#if visible.length > 0}
    <section class={{ alone: missing.length === 0 }} aria-label={t.photos.visible}>
      <h3>{t.photos.visible}</h3>
      <ul>
        {#each visible as text, i (i)}<li>{text}</li>{/each}
      </ul>
    </section>
  {/if}
  {#if missing.length > 0}
    <section class={{ alone: visible.length === 0 }} aria-label={t.photos.missing}>
      <h3>{t.photos.missing}</h3>
      <ul>
        {#each missing as { what, how }, i (i)}<li>{what}<span class="how quiet">{how}</span></li>{/each}
      </ul>
    </section>
  {/if}
  {#each actsInQuestion(assessment).filter(({ standards }) => standards?.length) as act (act.key)}
    <section class="standards" aria-label={t.photos.standards}>
      <h3>{t.photos.standards} <span class="quiet">{act.name}</span></h3>
      {#each act.standards as standard, i (i)}
        <button type="button" class="item" disabled={!onopen} onclick={() => onopen?.(standard)}>
          <span class="row wrap">
            <span class="place">{t.knowledge.place(standard.document, standard.locator)}</span>
            {#if standard.penalty}<span class="tag accent">{t.photos.penalty}</span>{/if}
            {#if standard.guide}<span class="tag warning">{t.knowledge.guide}</span>{/if}
          </span>
          <span class="quiet">{standard.excerpt || standard.quote}</span>
        </button>
      {/each}
      {#if act.caution}<p class="caution">{act.caution}</p>{/if}
      {#if act.standards?.every(({ guide }) => guide)}<p class="caution">{t.photos.onlyGuides}</p>{/if}
      {#if act.kind === 'violation' && !act.standards?.some(({ penalty }) => penalty)}
        <p class="caution">{t.photos.noPenalty}</p>
      {/if}
    </section>
  {/each}
</div>

<style>
  .grounds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(240px, 40%), 1fr));
    gap: 12px 24px;
    font-size: 13px;
  }

  h3 {
    margin-bottom: 2px;
  }

  ul {
    padding-left: 16px;
  }

  li + li {
    margin-top: 3px;
  }

  .how {
    display: block;
  }

  .standards,
  .alone {
    grid-column: 1 / -1;
  }

  .item {
    display: grid;
    gap: 1px;
    width: calc(100% + 16px);
    margin: 0 -8px;
    padding-block: 5px;
    opacity: 1;
  }

  .caution {
    color: var(--warning);
    font-size: 12.5px;
  }

  .place {
    color: var(--accent);
  }
</style>
