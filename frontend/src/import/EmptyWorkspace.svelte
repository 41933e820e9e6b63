<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import { t } from '../i18n/text.svelte'
  import DropZone from './DropZone.svelte'
  import FirstSteps from './FirstSteps.svelte'
</script>

<DropZone icon={FileSpreadsheet} title={t.import.emptyTitle} text={t.import.emptyText}><FirstSteps /></DropZone>
