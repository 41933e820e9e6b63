<!-- @component A verdict in its sentence. -->
<script lang="ts">
  import type { Conclusion } from '../api/types'

  let { conclusion }: { conclusion: Pick<Conclusion, 'verdict' | 'sentence'> } = $props()

  const [, verdict, rest] = $derived(/^(.*?[：:]|)(.*)$/s.exec(conclusion.sentence) ?? [])
</script>

<p><strong class={conclusion.verdict}>{verdict}</strong>{rest}</p>

<style>
  .confirmed {
    color: var(--danger);
  }

  .not_confirmed {
    color: var(--success);
  }

  .undetermined {
    color: var(--warning);
  }
</style>
