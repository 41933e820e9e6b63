<!-- @component The roles that a warehouse's columns would have, to be corrected before any row is read. -->
<script lang="ts">
  import type { Dataset, DatasetRole } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import RoleSelect from './RoleSelect.svelte'

  interface Props {
    dataset: Dataset
    onchange: (column: string, role: DatasetRole) => Promise<unknown>
  }
  let { dataset, onchange }: Props = $props()
</script>

<div class="stack">
  <p class="quiet">{t.warehouse.found(t.data.kinds[dataset.kind])}{t.warehouse.withheldHelp}</p>
  <div class="columns">
    <table class="listing" aria-label={t.data.tabs.columns}>
      <tbody>
        {#each dataset.columns as { name, role, sql, withheld } (name)}
          <tr>
            <th scope="row" class="clip" title={sql?.name}>{name}</th>
            <td>{#if withheld}<span class="tag">{t.warehouse.withheld}</span>{/if}</td>
            <td><RoleSelect column={name} {role} onchange={(chosen) => onchange(name, chosen)} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .columns {
    max-height: 380px;
    overflow-y: auto;
  }

  th {
    width: 100%;
    max-width: 0;
  }

  td {
    white-space: nowrap;
  }
</style>
