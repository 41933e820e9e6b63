<!-- @component What leaves this machine under the saved settings. -->
<script lang="ts">
  import type { Endpoint } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Notes from '../import/Notes.svelte'
  import Destination from './Destination.svelte'

  let { endpoint }: { endpoint: Endpoint } = $props()
</script>

<section class="card stack" aria-label={t.settings.sends}>
  <header class="row">
    <h2>{t.settings.sends}</h2>
    {#if endpoint.model}
      <Destination {endpoint} />
      <span class="clip quiet">{t.settings.savedAddress(endpoint.base_url)}</span>
    {/if}
  </header>
  <Notes notes={endpoint.sends} />
</section>

<style>
  section {
    gap: 6px;
    margin-top: 8px;
    background: var(--sunken);
  }

  h2 {
    flex: none;
  }
</style>
