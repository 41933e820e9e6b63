<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Answer, AnswerCitation } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import IncidentCard from '../incidents/IncidentCard.svelte'
  import PhotoAnswer from '../photos/PhotoAnswer.svelte'
  import { onlyPhotos } from '../photos/remarks'
  import StudyCard from '../photos/StudyCard.svelte'
  import ReportCard from '../reports/ReportCard.svelte'
  import { isFindings } from '../table/columns'
  import ExportButton from '../table/ExportButton.svelte'
  import TraceLink from '../traces/TraceLink.svelte'
  import { duration } from '../ui/duration'
  import Fold from '../ui/Fold.svelte'
  import Markdown from '../ui/Markdown.svelte'
  import type { AnswerActions, Evidence } from './actions'
  import { chartsFirst } from './arrange'
  import Questions from './Questions.svelte'
  import Result from './Result.svelte'
  import Sources from './Sources.svelte'
  import Unanswered from './Unanswered.svelte'

  let { answer, actions }: { answer: Answer; actions?: AnswerActions } = $props()

  const { status } = $derived(answer)
  const incident = $derived(status === 'answered' ? answer.incident : undefined)
  /** An answer on handling that has no incident yet ends by asking which, so its choices come before its table. */
  const asksWhich = $derived(status === 'answered' && !incident && answer.intents.includes('incident_response'))
  const photos = $derived(answer.photos ?? [])
  /** Cards stand for the text and the tables, which are folded away. */
  const carded = $derived(incident !== undefined || onlyPhotos(answer))
  let unfolded = $state(false)
  const citations = $derived(answer.citations ?? [])
  const onopen = (citation: AnswerCitation) => actions?.show({ citation })
  const onshow = $derived(actions && ((evidence: Evidence) => actions.show(evidence)))

  const calls = $derived(answer.model_calls > 0 ? t.answer.modelCalls(answer.model_calls) : t.answer.noModel)
  const cost = $derived(`${calls} · ${duration(answer.elapsed_ms)}`)
</script>

{#snippet files()}
  {#each answer.files ?? [] as { label, name } (name)}
    <ExportButton request={{ trace_id: answer.trace_id, name }} {label} />
  {/each}
  {#if actions}<TraceLink id={answer.trace_id} />{/if}
{/snippet}

{#snippet footer()}
  <ExportButton request={{ trace_id: answer.trace_id }} />
  {@render files()}
  <span class="cost quiet grow">{cost}</span>
{/snippet}

{#snippet text()}
  <Markdown
    source={answer.text}
    kind={citations.length > 0 && !answer.tables.some(isFindings) ? 'prose' : 'brief'}
    {citations}
    {onopen}
  />
{/snippet}

{#snippet evidence(last?: Snippet)}
  {#each chartsFirst(answer.tables) as table, i (i)}
    <Result
      {table}
      trace={answer.trace_id}
      {actions}
      titled={answer.tables.length > 1}
      footer={i === answer.tables.length - 1 ? last : undefined}
    />
  {/each}
  {#if citations.length > 0}<Sources {citations} {onopen} />{/if}
{/snippet}

{#snippet choices()}
  {#if actions && answer.choices?.length}
    <Questions
      label={asksWhich ? t.incidents.choose : answer.status === 'answered' ? t.answer.next : t.answer.choices}
      questions={answer.choices}
      disabled={actions.busy}
      onask={(question) => actions.ask(question)}
    />
  {/if}
{/snippet}

<div class="stack">
  {#if carded}
    {#if incident}<IncidentCard it={incident} />{:else}<PhotoAnswer {answer} {onshow} />{/if}
    <div class="row wrap">
      <Fold label={incident ? t.incidents.details : t.photos.fullText} bind:open={unfolded} />{@render footer()}
    </div>
    {#if unfolded}
      <Markdown source={answer.text} kind="draft" />
      {@render evidence()}
    {/if}
  {:else if status === 'answered'}
    {@render text()}
  {:else if status === 'clarify'}
    <div class="text"><span class="tag warning">{t.answer.status.clarify}</span>{@render text()}</div>
  {:else}
    <Unanswered {status}>{@render text()}</Unanswered>
  {/if}
  {#if !carded}
    {#each photos as study, i (i)}<StudyCard {study} {onshow} />{/each}
    {#if answer.report && photos.length === 0}<ReportCard {answer} />{/if}
  {/if}
  {#if asksWhich}{@render choices()}{/if}
  {#if !carded}{@render evidence(footer)}{/if}
  {#if !asksWhich}{@render choices()}{/if}
  {#if !carded && answer.tables.length === 0}<div class="row">
      {@render files()}<span class="quiet">{cost}</span>
    </div>{/if}
</div>

<style>
  .text {
    display: flex;
    align-items: baseline;
    gap: 10px;
  }

  .cost {
    text-align: right;
  }
</style>
