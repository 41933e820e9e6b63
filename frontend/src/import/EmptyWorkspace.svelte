<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import { importer } from './importer.svelte'
</script>

<section>
  <span class="emblem"><FileSpreadsheet size={26} strokeWidth={1.6} /></span>
  <h2>{t.import.emptyTitle}</h2>
  <p>{t.import.emptyText}</p>
  <div class="row">
    <button type="button" class="button primary" onclick={() => importer.pick()}>{t.import.choose}</button>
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
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 8px;
    width: min(100%, 600px);
    margin: auto;
    padding: 52px 40px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 16px;
    text-align: center;
  }

  .emblem {
    display: flex;
    margin-bottom: 8px;
    padding: 14px;
    border-radius: 14px;
    background: var(--accent-wash);
    color: var(--accent);
  }

  h2 {
    font-size: 20px;
  }

  p {
    max-width: 420px;
    margin-bottom: 14px;
    color: var(--text-soft);
    text-wrap: balance;
  }
</style>
