<!-- @component Where the import has got to, for the Chat page's card and the other pages' dialog. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import Notice from '../ui/Notice.svelte'
  import AddedFiles from './AddedFiles.svelte'
  import { importer } from './importer.svelte'
  import Notes from './Notes.svelte'
  import ReportView from './ReportView.svelte'
  import SheetPreview from './SheetPreview.svelte'

  const { stage } = $derived(importer)

  function show(dataset: string) {
    importer.dismiss()
    navigation.showDataset(dataset)
  }

  function showDocuments() {
    importer.dismiss()
    navigation.showDocuments()
  }

  function showPhotos() {
    importer.dismiss()
    navigation.page = 'photos'
  }
</script>

<div class="stack">
  {#if importer.leftSample}<Notice text={t.shell.leftSample} />{/if}
  {#if importer.queued}
    <Notice text={t.photos.sorted(importer.queued.left)}>
      {#if stage?.name === 'finished'}<button type="button" class="link" onclick={showPhotos}>
          {t.photos.toQueue}
        </button>{/if}
    </Notice>
  {/if}
  {#if importer.documentsFailure}<Notice failed text={importer.documentsFailure} />{/if}
  {#if importer.documents}
    <AddedFiles files={importer.documents.files}>
      {#if navigation.page !== 'knowledge' && stage?.name === 'finished'}
        <button type="button" class="button" onclick={showDocuments}>{t.import.showDocuments}</button>
      {/if}
    </AddedFiles>
    <Notes notes={importer.documents.notes ?? []} />
  {/if}

  {#if stage?.name === 'working'}
    {const { progress } = $derived(stage)}
    <div class="row">
      <span class="grow clip">{progress ? t.import.running(progress.file) : t.import.reading}</span>
      {#if progress}<span class="quiet">
          {stage.documents ? `${Math.floor(progress.done * 100)}%` : t.import.rowsRead(progress.rows)}
        </span>{/if}
      <button type="button" class="button" onclick={() => importer.stop()}>{t.common.stop}</button>
    </div>
    <progress aria-label={t.import.button} value={progress?.done ?? 0}></progress>
  {:else if stage?.name === 'preview'}
    {#each stage.sheets as sheet, i (i)}<SheetPreview {sheet} />{/each}
  {:else if stage?.name === 'dates'}
    <Notice text={stage.text} />
    <div class="row">
      <button type="button" class="button" onclick={() => importer.setDateOrder('dmy')}>{t.import.dayFirst}</button>
      <button type="button" class="button" onclick={() => importer.setDateOrder('mdy')}>{t.import.monthFirst}</button>
    </div>
  {:else if stage?.name === 'finished'}
    {#each stage.reports as report, i (i)}
      <ReportView {report}>
        {#if navigation.page !== 'data'}
          <button type="button" class="button" onclick={() => show(report.dataset)}>{t.import.show}</button>
        {/if}
      </ReportView>
    {/each}
  {:else if stage?.name === 'failed'}
    <Notice text={stage.text} failed={!stage.stopped} />
  {/if}
</div>
