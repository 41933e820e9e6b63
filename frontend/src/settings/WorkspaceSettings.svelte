<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import IssuerField from '../reports/IssuerField.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import WorkspaceList from '../shell/WorkspaceList.svelte'
  import Notice from '../ui/Notice.svelte'
  import { sizeOf, upkeep } from './upkeep.svelte'
  import UpkeepState from './UpkeepState.svelte'

  const id = $props.id()
  const tags = { sound: 'success', absent: '', faulty: 'failed' }
  const busy = $derived(upkeep.doing !== undefined)
  const disabled = $derived(busy || workspace.info?.sample)
  const faults = $derived(upkeep.health?.checks.filter(({ condition }) => condition === 'faulty') ?? [])
  const reveal = (element: HTMLElement) => element.scrollIntoView({ block: 'nearest' })
</script>

<WorkspaceList />
{#if workspace.info?.sample}<Notice text={t.workspaces.inSample} />{/if}

<section class="stack">
  <h2><label for={id}>{t.reports.unit}</label></h2>
  <p class="quiet">{t.reports.unitHelp}</p>
  <IssuerField {id} />
</section>

<section class="stack">
  <h2>{t.upkeep.backups}</h2>
  <p class="quiet">{t.upkeep.backupsHelp}</p>
  <div class="row">
    <button type="button" class="button" {disabled} onclick={() => upkeep.backUp()}>{t.upkeep.backup}</button>
    <button type="button" class="button" disabled={busy} onclick={() => (navigation.dialog = 'restore')}>
      {t.upkeep.restore}
    </button>
  </div>
  <UpkeepState of={['backingUp']} />
  {#if upkeep.backup}<Notice text={t.upkeep.backedUp(upkeep.backup.path, sizeOf(upkeep.backup))} />{/if}
</section>

<section class="stack">
  <h2>{t.upkeep.checkUp}</h2>
  <p class="quiet">{t.upkeep.checkUpHelp}</p>
  <div class="row">
    <button type="button" class="button" {disabled} onclick={() => upkeep.checkUp()}>{t.upkeep.checkUp}</button>
    {#if faults.some(({ repairable }) => repairable)}
      <button type="button" class="button primary" {disabled} onclick={() => upkeep.checkUp(true)}>
        {t.upkeep.repair}
      </button>
    {/if}
    <span role="status">
      {#if upkeep.health}{faults.length > 0 ? t.upkeep.faults(faults.length) : t.upkeep.sound}{/if}
    </span>
  </div>
  <UpkeepState of={['checking', 'repairing']} />
  {#if upkeep.health}
    <table class="listing" aria-label={t.upkeep.results} {@attach reveal}>
      <tbody>
        {#each upkeep.health.checks as { name, condition, text, remedy } (name)}
          <tr>
            <th scope="row">{name}</th>
            <td><span class={['tag', tags[condition]]}>{t.upkeep.conditions[condition]}</span></td>
            <td>
              {text}
              {#if remedy}<p class="quiet">{remedy}</p>{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    gap: 8px;
    margin-top: 12px;
  }

  table {
    scroll-margin-top: 48px;
  }

  .listing th {
    padding-left: 0;
    white-space: nowrap;
  }

  th,
  td {
    vertical-align: top;
  }
</style>
