<!-- @component A case's question, which opens its trace if there is one. -->
<script lang="ts">
  import type { Result } from '../api/types'
  import { t } from '../i18n/text.svelte'

  let { result, onopen }: { result: Result; onopen?: () => void } = $props()
  const turn = $derived(result.before?.at(-1))
</script>

{#if onopen && result.trace_id}
  <button type="button" class="link" title={t.traces.open} onclick={onopen}>{result.question}</button>
{:else}
  {result.question}
{/if}
{#if turn}<p class="quiet clip">{t.evals.after(turn)}</p>{/if}
