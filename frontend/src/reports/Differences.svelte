<!-- @component The paragraphs in which two versions differ. -->
<script lang="ts">
  import { call } from '../api/transport'
  import type { DiffReportRequest, TextStretch } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'

  let { id, before, after }: DiffReportRequest = $props()

  const lines = new Resource((signal) => call('diffReport', { id, before, after }, { signal }))
</script>

{#snippet side(stretches: TextStretch[] | undefined, element: 'del' | 'ins')}
  <td>
    {#each stretches ?? [] as { text, differs }, i (i)}
      {#if differs}<svelte:element this={element}>{text}</svelte:element>{:else}{text}{/if}
    {/each}
  </td>
{/snippet}

<Loaded resource={lines}>
  {#snippet children(all)}
    {const differing = $derived(all.filter(({ mark }) => mark !== 'same'))}
    {#if differing.length > 0}
      <table class="listing">
        <thead>
          <tr><td></td><th>{t.reports.version(before)}</th><th>{t.reports.version(after)}</th></tr>
        </thead>
        <tbody>
          {#each differing as line, i (i)}
            <tr>
              <th><span class="tag">{t.reports.marks[line.mark]}</span><span class="quiet">{line.label}</span></th>
              {@render side(line.before, 'del')}
              {@render side(line.after, 'ins')}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="quiet">{t.reports.noDifference}</p>
    {/if}
  {/snippet}
</Loaded>

<style>
  table {
    table-layout: fixed;
  }

  tr {
    vertical-align: baseline;
  }

  tr > :first-child {
    width: 84px;
    padding-inline: 0;
  }

  th .quiet {
    display: block;
  }

  td :global(del) {
    background: var(--danger-wash);
    color: var(--danger);
  }

  td :global(ins) {
    background: var(--success-wash);
    color: var(--success);
    text-decoration: none;
  }
</style>
