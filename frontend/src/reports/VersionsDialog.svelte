<!-- @component A report's versions, what each changed, and the way back to one. -->
<script lang="ts">
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { attempt, save } from '../ui/feedback.svelte'
  import Differences from './Differences.svelte'
  import type { Editor } from './editor.svelte'

  interface Props {
    editor: Editor
    onrestore: (version: number) => void
    onclose: () => void
  }
  let { editor, onrestore, onclose }: Props = $props()

  const { id, versions } = $derived(editor.file)
  let after = $derived(versions.length)
  let before = $derived(editor.overtaken && after > editor.base ? editor.base : after - 1)
</script>

<Dialog title={t.reports.versions} width={1000} {onclose}>
  <div class="versions">
    <ul class="unmarked" aria-label={t.reports.versions}>
      {#each versions.toReversed() as { number, by, at, restores, signed } (number)}
        <li>
          <button type="button" class="item" aria-current={number === after} onclick={() => (after = number)}>
            {t.reports.version(number)}
            <span class="quiet">{by || t.reports.generated} · {at.slice(0, 16)}</span>
            {#if restores}<span class="quiet">{t.reports.restored(restores)}</span>{/if}
            {#if signed}<span class="quiet signed">{t.reports.signedBy(signed.by, signed.at.slice(0, 16))}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
    <div class="changes stack">
      {#if before > 0}
        <label class="row quiet">
          {t.reports.compareWith}
          <select class="field" bind:value={before}>
            {#each versions.slice(0, after - 1) as { number } (number)}
              <option value={number}>{t.reports.version(number)}</option>
            {/each}
          </select>
        </label>
        <Differences {id} {before} {after} />
      {:else}
        <p class="quiet">{t.reports.firstVersion}</p>
      {/if}
    </div>
  </div>
  {#snippet actions()}
    <button
      type="button"
      class="button"
      onclick={() => attempt(async () => save(await call('exportReport', { id, version: after })))}
    >
      {t.reports.exportVersion(after)}
    </button>
    <button
      type="button"
      class="button primary"
      disabled={after === versions.length || editor.overtaken}
      onclick={() => onrestore(after)}
    >
      {t.reports.restore(after)}
    </button>
  {/snippet}
</Dialog>

<style>
  .versions {
    display: grid;
    grid-template: minmax(0, 1fr) / 230px minmax(0, 1fr);
    gap: 20px;
    height: 58vh;
  }

  ul,
  .changes {
    overflow-y: auto;
  }

  .item {
    display: grid;
    gap: 0;
    padding: 6px 8px;
  }

  .signed {
    color: var(--success);
  }
</style>
