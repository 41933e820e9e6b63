<!-- @component The ways out of an empty page. -->
<script lang="ts">
  import type { Wanted } from '../api/host'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import { importer } from './importer.svelte'

  let { wanted, folder = false }: { wanted?: Wanted; folder?: boolean } = $props()
</script>

<div class="row">
  <button type="button" class="button primary" onclick={() => importer.pick(wanted)}>{t.import.choose}</button>
  {#if folder}<button type="button" class="button" onclick={() => importer.pick('folder')}>
      {t.import.chooseFolder}
    </button>{/if}
  {#if !workspace.info?.sample}
    <button
      type="button"
      class="button"
      disabled={workspace.switching}
      onclick={() => attempt(() => workspace.switchTo(true))}
    >
      {t.import.trySample}
    </button>
  {/if}
</div>
