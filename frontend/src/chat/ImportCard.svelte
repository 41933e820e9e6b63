<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import ImportStage from '../import/ImportStage.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Suggestions from './Suggestions.svelte'
</script>

<section class="stack" aria-label={t.import.button}>
  <div class="card stack">
    <header class="row">
      <h2 class="grow">{importer.title}</h2>
      {#if !importer.busy}<IconButton icon={X} label={t.common.close} onclick={() => importer.dismiss()} />{/if}
    </header>
    <ImportStage />
  </div>
  {#if importer.stage?.name === 'finished'}<Suggestions />{/if}
</section>

<style>
  section {
    gap: 18px;
  }

  .card {
    gap: 8px;
    padding-top: 10px;
  }

  header {
    height: 28px;
    margin-right: -6px;
  }
</style>
