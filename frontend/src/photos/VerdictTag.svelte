<script lang="ts">
  import type { Verdict } from '../api/types'
  import { t } from '../i18n/text.svelte'

  let { verdict }: { verdict: Verdict } = $props()

  const tones: Record<Verdict, string> = { confirmed: 'failed', not_confirmed: 'success', undetermined: 'warning' }
</script>

<span class={['tag', tones[verdict]]}>{t.photos.verdicts[verdict]}</span>
