<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import DropZone from './DropZone.svelte'
  import { importer } from './importer.svelte'

  /** True where regulations are as welcome as tables. */
  let { regulations = false }: { regulations?: boolean } = $props()
</script>

<DropZone
  icon={FileSpreadsheet}
  title={regulations ? t.import.emptyEitherTitle : t.import.emptyTitle}
  text={regulations ? t.import.emptyEitherText : t.import.emptyText}
>
  <div class="row">
    <button type="button" class="button primary" onclick={() => importer.pick()}>{t.import.choose}</button>
    {#if regulations}<button type="button" class="button" onclick={() => importer.pick('folder')}>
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
</DropZone>
