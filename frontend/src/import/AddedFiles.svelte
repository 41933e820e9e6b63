<!-- @component What became of each document. Those that need attention come first. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale'
  import type { Snippet } from 'svelte'
  import type { Added, Outcome } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { formatNumber } from '../table/number'

  let { files, children }: { files: Added[]; children?: Snippet } = $props()

  const tones: Record<Outcome, string> = {
    failed: 'failed',
    skipped: 'warning',
    added: 'success',
    replaced: 'success',
    unchanged: '',
  }
  const groups = $derived(
    (Object.keys(tones) as Outcome[])
      .map((outcome) => ({
        outcome,
        members: files.filter((file) => file.outcome === outcome).sort((a, b) => Number(!a.text) - Number(!b.text)),
      }))
      .filter(({ members }) => members.length > 0),
  )
</script>

<section class="stack">
  <header class="row">
    <Scale size={16} />
    <h3>{t.import.documents(files.length)}</h3>
    <span class="grow quiet">
      {groups
        .map(({ outcome, members }) => `${t.import.outcomes[outcome]} ${formatNumber(members.length)}`)
        .join(' · ')}
    </span>
    {@render children?.()}
  </header>
  <ul class="unmarked" aria-label={t.import.documents(files.length)}>
    {#each groups.flatMap(({ members }) => members) as { file, outcome, title, passages, text }, i (i)}
      <li>
        <div class="row">
          <span class="grow clip" title={file}>
            {title || file}{#if title}<span class="file quiet">{file}</span>{/if}
          </span>
          {#if passages > 0}<span class="count quiet">{t.knowledge.passages(passages)}</span>{/if}
          <span class={['tag', tones[outcome]]}>{t.import.outcomes[outcome]}</span>
        </div>
        {#if text}<p class="quiet">{text}</p>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  header > :global(svg) {
    color: var(--text-quiet);
  }

  h3 {
    font-weight: 500;
  }

  ul {
    max-height: 272px;
    overflow-y: auto;
    border-radius: 8px;
    background: var(--sunken);
    font-size: 13px;
  }

  li {
    padding: 7px 12px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .file {
    margin-left: 10px;
  }

  .count {
    flex: none;
  }
</style>
