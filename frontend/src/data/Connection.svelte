<!-- @component Where an attached dataset's rows are, and how fresh its description is. -->
<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw'
  import { call } from '../api/transport'
  import type { Dataset } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { feedback } from '../ui/feedback.svelte'
  import Notice from '../ui/Notice.svelte'
  import Working from '../ui/Working.svelte'
  import AttachDialog from './AttachDialog.svelte'
  import { Errand } from './attaching.svelte'

  let { dataset }: { dataset: Dataset } = $props()

  const { remote } = $derived(dataset)
  const errand = new Errand()
  let changing = $state(false)

  const refresh = () =>
    errand.run(async (options) => {
      await call('refreshWarehouse', { dataset: dataset.name }, options)
      await workspace.refresh()
      feedback.tell(t.warehouse.refreshed)
    })
</script>

{#if remote}
  {const { engine, host, port, database, user, tls } = $derived(remote.server)}
  <section class="card stack" aria-label={t.warehouse.tab}>
    <dl>
      <dt class="quiet">{t.warehouse.server}</dt>
      <dd>{engine === 'trino' ? 'Trino' : 'PostgreSQL'} · {host}:{port} · {t.warehouse.protections[tls]}</dd>
      <dt class="quiet">{t.warehouse.user}</dt>
      <dd>{user}</dd>
      <dt class="quiet">{t.warehouse.table}</dt>
      <dd>{database}.{remote.schema}.{remote.table}</dd>
      <dt class="quiet">{t.warehouse.surveyed}</dt>
      <dd>{remote.surveyed_at}</dd>
    </dl>
    <p class="quiet">{remote.watched ? t.warehouse.watchedFrom(remote.watched) : t.warehouse.watchedWhole}</p>
    <div class="row">
      {#if errand.running}
        <button type="button" class="button" onclick={() => errand.stop()}>{t.common.stop}</button>
        <Working text={t.warehouse.counting} />
      {:else}
        <button type="button" class="button" onclick={refresh}><RefreshCw size={14} />{t.warehouse.refresh}</button>
        <button type="button" class="button" onclick={() => (changing = true)}>{t.warehouse.change}</button>
      {/if}
    </div>
    {#if errand.fault}<Notice text={errand.fault} failed />{/if}
  </section>
  {#if changing}<AttachDialog {remote} onclose={() => (changing = false)} />{/if}
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 8px 24px;
    margin: 0;
  }

  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
