<script lang="ts">
  import type { Result } from '../api/types'
  import { t } from '../i18n/text.svelte'

  let { result }: { result: Result } = $props()

  const tones: Record<string, string> = { right: 'success', asked: 'warning' }
</script>

<span class={['tag', tones[result.outcome] ?? 'failed']}>{t.evals.outcomes[result.outcome]}</span>
