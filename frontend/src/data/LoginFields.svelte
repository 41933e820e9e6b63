<!-- @component The rows of a form that say how to log in to a warehouse. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import type { Attaching } from './attaching.svelte'

  let { draft }: { draft: Attaching } = $props()

  const id = $props.id()
  const trino = $derived(draft.engine === 'trino')
</script>

<label for="{id}-engine">{t.warehouse.engine}</label>
<select id="{id}-engine" class="field" bind:value={draft.engine}>
  <option value="postgresql">PostgreSQL / Greenplum / Citus</option>
  <option value="trino">Trino</option>
</select>

<label for="{id}-host">{t.warehouse.host}</label>
<div class="row">
  <input id="{id}-host" class="field grow" aria-label={t.warehouse.hostName} data-autofocus bind:value={draft.host} />
  <input
    class="field port"
    type="number"
    min="1"
    max="65535"
    aria-label={t.warehouse.port}
    placeholder={!trino ? '5432' : draft.tls === 'off' ? '8080' : '8443'}
    bind:value={draft.port}
  />
</div>

<label for="{id}-database">{trino ? t.warehouse.catalog : t.warehouse.database}</label>
<input id="{id}-database" class="field" bind:value={draft.database} />

<label for="{id}-user">{t.warehouse.user}</label>
<input id="{id}-user" class="field" bind:value={draft.user} />

<label for="{id}-password">{t.warehouse.password}</label>
<input
  id="{id}-password"
  class="field"
  type="password"
  autocomplete="new-password"
  placeholder={t.warehouse.passwordHint}
  bind:value={draft.password}
/>

<label for="{id}-tls">{t.warehouse.tls}</label>
<select id="{id}-tls" class="field" bind:value={draft.tls}>
  {#each Object.entries(t.warehouse.protections) as [value, label] (value)}<option {value}>{label}</option>{/each}
</select>

<style>
  .port {
    flex: none;
    width: 88px;
  }
</style>
