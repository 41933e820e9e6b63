<script lang="ts">
  import type { Standing } from '../api/types'
  import { t } from '../i18n/text.svelte'

  let { standing }: { standing: Standing } = $props()
</script>

<span class={['tag', standing === 'in_force' ? 'success' : 'warning']} title={t.knowledge.standings[standing].text}>
  {t.knowledge.standings[standing].name}
</span>
