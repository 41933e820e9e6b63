<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale'
  import { t } from '../i18n/text.svelte'
  import DropZone from '../import/DropZone.svelte'
  import { importer } from '../import/importer.svelte'
  import OfficialSources from './OfficialSources.svelte'
</script>

<div class="page fill">
  <DropZone icon={Scale} title={t.knowledge.emptyTitle} text={t.knowledge.emptyText}>
    <div class="row">
      <button type="button" class="button primary" onclick={() => importer.pick('folder')}>
        {t.import.chooseFolder}
      </button>
      <button type="button" class="button" onclick={() => importer.pick()}>{t.import.choose}</button>
    </div>
    <OfficialSources />
  </DropZone>
</div>

<style>
  .page {
    padding: 16px;
    overflow-y: auto;
  }

  .row {
    margin-bottom: 20px;
  }
</style>
