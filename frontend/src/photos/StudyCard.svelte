<!-- @component What an answer says of one photo. -->
<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks'
  import type { Evidence } from '../answer/actions'
  import type { Study } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import Fold from '../ui/Fold.svelte'
  import Conclusion from './Conclusion.svelte'
  import Features from './Features.svelte'
  import Grounds from './Grounds.svelte'
  import Precedents from './Precedents.svelte'
  import Reused from './Reused.svelte'
  import Thumbnail from './Thumbnail.svelte'

  interface Props {
    study: Study
    /** One assessment among several shows its verdict, and the rest when asked. */
    brief?: boolean
    onshow?: (evidence: Evidence) => void
  }
  let { study, brief = false, onshow }: Props = $props()
  let unfolded = $derived(!brief)

  const { photo, features, reused, precedents, assessment } = $derived(study)
  const open = () => navigation.showPhoto(photo.id)
</script>

<section class="card stack" aria-label={t.photos.named(photo.id)}>
  <header>
    <button type="button" title={t.photos.open(photo.id)} onclick={open}>
      <Thumbnail id={photo.id} width={brief ? 144 : 200} height={brief ? 108 : 150} whole />
    </button>
    <div class="lead stack">
      <div class="row">
        <strong>{photo.id}</strong>
        <span class="grow clip quiet">{[photo.name, photo.taken, photo.case].filter(Boolean).join(' · ')}</span>
        {#if photo.drawn}<span class="tag warning">{t.photos.drawn}</span>{/if}
      </div>
      {#if assessment?.earlier}
        {const { by, at, reason, verdict } = $derived(assessment.earlier)}
        <div>
          <p class="quiet">{t.photos.standing(by, at.slice(0, 16), t.photos.verdicts[verdict])}</p>
          <div class="verdict"><Conclusion conclusion={assessment.earlier} /></div>
          <p class="quiet">{t.common.labelled(t.photos.reason, reason)}</p>
        </div>
        <p class="quiet">{t.photos.newProposal(assessment.conclusion.sentence)}</p>
      {:else if assessment}
        <div class="verdict"><Conclusion conclusion={assessment.conclusion} /></div>
      {:else if features}
        <Features {features} />
      {/if}
      {#if assessment?.presumed}<p class="quiet">{assessment.presumed}</p>{/if}
      {#if assessment?.unseen}<p class="quiet">{assessment.unseen}</p>{/if}
      <div class="row">
        <button type="button" class="button" onclick={open}><ListChecks size={14} />{t.photos.toChecklist}</button>
        {#if brief}<Fold label={t.photos.details} bind:open={unfolded} />{/if}
        {#if assessment && !assessment.earlier}<span class="quiet">{t.photos.unreviewed}</span>{/if}
      </div>
    </div>
  </header>
  <Reused {reused} />
  {#if assessment && unfolded}
    <Grounds {assessment} onopen={onshow && ((citation) => onshow({ citation }))} />
    {#if features}<Features {features} />{/if}
  {/if}
  {#if precedents?.length && unfolded}<Precedents {precedents} {onshow} />{/if}
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 12px 16px;
  }

  .lead {
    flex: 1 1 260px;
    gap: 8px;
  }

  strong {
    flex: none;
  }

  .verdict {
    font-size: 15px;
  }
</style>
