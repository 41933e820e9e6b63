<script lang="ts">
  import type { Endpoint } from '../api/types'
  import { t } from '../i18n/text.svelte'

  let { endpoint }: { endpoint: Endpoint } = $props()
</script>

<span class={['tag', endpoint.local ? 'success' : 'warning']} title={endpoint.base_url}>
  {endpoint.local ? t.settings.local : t.settings.remote}
</span>
