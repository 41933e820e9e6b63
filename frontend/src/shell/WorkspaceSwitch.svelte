<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right'
  import Folder from '@lucide/svelte/icons/folder'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import { navigation } from './navigation.svelte'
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
  <button type="button" class="button ghost" title={info?.dir} onclick={() => (navigation.dialog = 'workspaces')}>
    <Folder size={13} /><span class="clip">{workspace.name}</span>
  </button>
{/if}
<button type="button" class="button ghost" disabled={importer.busy || workspace.switching} onclick={toggle}>
  <ArrowLeftRight size={13} />{info?.sample ? t.shell.toOwn : t.shell.toSample}
</button>

<style>
  .clip {
    max-width: 180px;
  }
</style>
