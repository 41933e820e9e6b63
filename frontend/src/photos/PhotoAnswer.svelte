<!-- @component An answer of photos: a card for each, and what else its text says. -->
<script lang="ts">
  import type { Evidence } from '../answer/actions'
  import type { Answer, AnswerCitation } from '../api/types'
  import Markdown from '../ui/Markdown.svelte'
  import { remarksOf } from './remarks'
  import StudyCard from './StudyCard.svelte'

  let { answer, onshow }: { answer: Answer; onshow?: (evidence: Evidence) => void } = $props()

  const { photos = [], citations = [] } = $derived(answer)
  const remarks = $derived(remarksOf(answer.text, photos))
  /** One photo's verdict is the sentence that answers, and its card opens with it. */
  const leads = $derived(photos.length === 1 && photos[0]?.assessment ? 0 : 1)
  const onopen = (citation: AnswerCitation) => onshow?.({ citation })
</script>

{#if leads && remarks[0]}<Markdown source={remarks[0]} kind="brief" {citations} {onopen} />{/if}
{#each photos as study, i (i)}<StudyCard {study} brief={photos.length > 1 && !!study.assessment} {onshow} />{/each}
{#if remarks.length > leads}
  <div><Markdown source={remarks.slice(leads).join('\n\n')} kind="draft" {citations} {onopen} /></div>
{/if}

<style>
  div > :global(div.markdown.draft) {
    gap: 2px;
    color: var(--text-soft);
    font-size: 13px;
  }
</style>
