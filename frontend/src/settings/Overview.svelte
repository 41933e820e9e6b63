<!-- @component What works with no model, and what each model adds. -->
<script lang="ts">
  import type { Endpoint } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Notes from '../import/Notes.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import Destination from './Destination.svelte'

  let { endpoints }: { endpoints: Endpoint[] } = $props()
</script>

<section>
  <h2>{t.settings.offlineTitle}</h2>
  <Notes notes={t.settings.offline} />
</section>
<h2>{t.settings.addsTitle}</h2>
{#each endpoints as endpoint (endpoint.role)}
  {const { role, model } = $derived(endpoint)}
  <div class="card row">
    <div class="grow">
      <div class="row">
        <h3>{t.settings.roles[role].name}</h3>
        {#if model}<span class="clip quiet">{model}</span><Destination {endpoint} />{:else}<span class="tag">
            {t.settings.unset}
          </span>{/if}
      </div>
      <p class="quiet">{t.settings.roles[role].text}</p>
    </div>
    <button
      type="button"
      class="button"
      aria-label={t.settings.open(t.settings.roles[role].name)}
      onclick={() => navigation.showModel(role)}
    >
      {t.shell.settings}
    </button>
  </div>
{/each}
<p class="quiet">{t.settings.promise}</p>

<style>
  section {
    display: grid;
    gap: 6px;
    margin-bottom: 12px;
  }

  .card {
    gap: 24px;
  }

  h3 {
    flex: none;
    font-weight: 500;
  }

  .card p {
    margin-top: 2px;
  }
</style>
