<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import PageFrame from '../shell/PageFrame.svelte'
</script>

<PageFrame title={t.shell.evals}><div class="sheet"></div></PageFrame>
