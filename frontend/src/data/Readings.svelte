<!-- @component The questions whose reading the user has confirmed or corrected. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import { call } from '../api/transport'
  import type { Reading } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'

  const readings = new Resource((signal) => call('readings', {}, { signal }))

  async function forget(reading: Reading) {
    if (await attempt(() => call('forgetReading', reading))) readings.reload()
  }
</script>

<h2>{t.readings.title}</h2>
<p class="quiet">{t.readings.help}</p>
<Loaded resource={readings}>
  {#snippet children(entries)}
    <table class="listing" aria-label={t.readings.title}>
      <thead><tr><th>{t.readings.question}</th><th colspan="2">{t.readings.meaning}</th></tr></thead>
      <tbody>
        {#each entries as entry, i (i)}
          <tr>
            <th scope="row">{entry.question}</th>
            <td>
              {entry.meaning}
              {#if entry.corrected}<span class="tag">{t.readings.corrected}</span>{/if}
            </td>
            <td class="figure">
              <IconButton icon={Trash} label={t.readings.forget(entry.question)} onclick={() => forget(entry)} />
            </td>
          </tr>
        {:else}
          <tr><td colspan="3" class="quiet">{t.readings.none}</td></tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</Loaded>

<style>
  h2 {
    margin: 24px 0 -8px;
  }
</style>
