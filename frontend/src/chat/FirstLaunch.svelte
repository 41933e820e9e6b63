<!-- @component An empty workspace offers the sample or the user's own files. Either leads to questions to click. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import Compass from '@lucide/svelte/icons/compass'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import Working from '../ui/Working.svelte'
</script>

<div class="start stack">
  <header>
    <h2>{t.start.title}</h2>
    <p>{t.start.text}</p>
  </header>
  <div class="ways">
    <section class="card stack">
      <Compass size={24} strokeWidth={1.6} />
      <h3>{t.start.sampleTitle}</h3>
      <p class="grow">{t.start.sampleText}</p>
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={workspace.switching}
          onclick={() => attempt(() => workspace.switchTo(true))}
        >
          {t.import.trySample}
        </button>
        {#if workspace.switching}<Working text={t.start.preparing} />{/if}
      </div>
    </section>
    <section class="card stack own">
      <FileSpreadsheet size={24} strokeWidth={1.6} />
      <h3>{t.import.emptyEitherTitle}</h3>
      <p class="grow">{t.import.emptyEitherText}</p>
      <div class="row">
        <button type="button" class="button" onclick={() => importer.pick()}>{t.import.choose}</button>
        <button type="button" class="button" onclick={() => importer.pick('folder')}>{t.import.chooseFolder}</button>
      </div>
    </section>
  </div>
  <footer class="row">
    <button type="button" class="link" onclick={() => (navigation.dialog = 'guide')}>{t.help.guide}</button>
    <button type="button" class="link" onclick={() => (navigation.dialog = 'workspaces')}>{t.start.existing}</button>
  </footer>
</div>

<style>
  .start {
    gap: 20px;
    width: min(100%, 760px);
    margin: auto;
  }

  h2 {
    margin-bottom: 4px;
    font-size: 22px;
  }

  h3 {
    font-size: 16px;
  }

  p {
    color: var(--text-soft);
  }

  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 16px;
  }

  .card {
    gap: 10px;
    padding: 20px;
    background: var(--sunken);
  }

  .card > :global(svg) {
    color: var(--accent);
  }

  .own {
    border: 1px dashed var(--line-strong);
    background: none;
  }

  footer {
    gap: 20px;
    font-size: 13px;
  }
</style>
