<script lang="ts">
  import type { DatasetRole } from '../api/types'
  import { t } from '../i18n/text.svelte'

  interface Props {
    column: string
    role: DatasetRole
    disabled?: boolean
    onchange: (role: DatasetRole) => Promise<unknown>
  }
  let { column, role, disabled, onchange }: Props = $props()

  async function change(select: HTMLSelectElement) {
    await onchange(select.value as DatasetRole)
    select.value = role // as it was, if the change was refused
  }
</script>

<select
  class="field"
  aria-label={t.columns.roleOf(column)}
  value={role}
  {disabled}
  onchange={(event) => change(event.currentTarget)}
>
  {#each Object.entries(t.columns.roles) as [value, label] (value)}<option {value}>{label}</option>{/each}
</select>

<style>
  select {
    width: 104px;
    height: 26px;
    color: var(--text);
    font-size: 12.5px;
    font-weight: 400;
  }

  select:disabled {
    border-color: transparent;
    background: var(--hover);
    opacity: 1;
  }
</style>
