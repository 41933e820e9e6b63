<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import { workspace } from './workspace.svelte'

  const { info } = $derived(workspace)

  function toggle() {
    importer.dismiss()
    void attempt(() => workspace.switchTo(!info?.sample))
  }
</script>

{#if info?.sample}
  <span class="tag warning">{t.shell.sample} · {t.shell.sampleToday(info.today)}</span>
{:else}
  <span class="tag" title={info?.dir}>{t.shell.own}</span>
{/if}
<button type="button" class="button ghost" disabled={importer.busy || workspace.switching} onclick={toggle}>
  <ArrowLeftRight size={13} />{info?.sample ? t.shell.toOwn : t.shell.toSample}
</button>
