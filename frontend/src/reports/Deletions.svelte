<!-- @component The record of the signed reports that were deleted, if any were. -->
<script lang="ts">
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import Fold from '../ui/Fold.svelte'
  import { Resource } from '../ui/resource.svelte'

  const entries = new Resource((signal) => call('deletedReports', {}, { signal }))
  let open = $state(false)
</script>

{#if entries.value?.length}
  <div class="row"><Fold label={t.reports.deletions(entries.value.length)} bind:open /></div>
  {#if open}
    {#each entries.value as { at, by, text }, i (i)}<p class="quiet">{at} {by} {text}</p>{/each}
  {/if}
{/if}
