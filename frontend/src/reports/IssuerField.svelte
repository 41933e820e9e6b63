<!-- @component The workspace's unit, which is saved when the field is left. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import { setIssuer, watchIssuer } from './issuer.svelte'

  let { id, autofocus = false }: { id?: string; autofocus?: boolean } = $props()

  const issuer = watchIssuer()
</script>

<input
  {id}
  class="field"
  maxlength="60"
  autocomplete="off"
  aria-label={t.reports.unit}
  placeholder={t.reports.unitHint}
  data-autofocus={autofocus || undefined}
  value={issuer.value ?? ''}
  onchange={(event) => setIssuer(event.currentTarget.value)}
/>
