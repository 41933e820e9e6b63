<script lang="ts">
  import type { Answer } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import ExportButton from '../table/ExportButton.svelte'
  import Markdown from '../ui/Markdown.svelte'
  import type { AnswerActions } from './actions'
  import Questions from './Questions.svelte'
  import Result from './Result.svelte'

  let { answer, actions }: { answer: Answer; actions?: AnswerActions } = $props()

  const cost = $derived.by(() => {
    const { model_calls: calls, elapsed_ms: elapsed } = answer
    const time =
      elapsed < 1000 ? t.answer.milliseconds(Math.ceil(elapsed)) : t.answer.seconds(Math.round(elapsed / 100) / 10)
    return `${calls > 0 ? t.answer.modelCalls(calls) : t.answer.noModel} · ${time}`
  })
</script>

{#snippet footer()}
  <ExportButton request={{ trace_id: answer.trace_id }} />
  <span class="cost quiet grow">{cost}</span>
{/snippet}

<div class="stack">
  <div class="text">
    {#if answer.status !== 'answered'}
      <span class={['tag warning', { failed: answer.status === 'failed' }]}>{t.answer.status[answer.status]}</span>
    {/if}
    <Markdown source={answer.text} />
  </div>
  {#each answer.tables as table, i (i)}
    <Result
      {table}
      {actions}
      titled={answer.tables.length > 1}
      footer={i === answer.tables.length - 1 ? footer : undefined}
    />
  {/each}
  {#if actions && answer.choices?.length}
    <Questions
      label={answer.status === 'answered' ? t.chat.suggestions : t.answer.choices}
      questions={answer.choices}
      disabled={actions.busy}
      onask={(question) => actions.ask(question)}
    />
  {/if}
  {#if answer.tables.length === 0}<span class="quiet">{cost}</span>{/if}
</div>

<style>
  .text {
    display: flex;
    align-items: baseline;
    gap: 10px;
  }

  .tag.failed {
    background: var(--danger-wash);
    color: var(--danger);
  }

  .cost {
    text-align: right;
  }
</style>
