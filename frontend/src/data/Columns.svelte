<script lang="ts">
  import type { Column, Dataset, DatasetRole } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { formatNumber } from '../table/number'
  import { feedback } from '../ui/feedback.svelte'
  import { rowsByLabel, spanText } from './describe'
  import RoleSelect from './RoleSelect.svelte'

  let { dataset }: { dataset: Dataset } = $props()

  function contentOf(column: Column): string {
    if (column.withheld) return t.warehouse.withheld
    const labels = [...rowsByLabel(column).keys()]
    if (labels.length > 0) return t.columns.values(labels.length, labels.slice(0, 12).join(t.common.separator))
    const parts = column.parts && t.columns.parts(column.parts.join(t.common.separator))
    return [column.covers && spanText(column.covers), parts].filter(Boolean).join(' · ')
  }

  async function setRole({ name }: Column, role: DatasetRole) {
    // Asked first, because an arrow key on a closed select changes it at once.
    const title = t.columns.changeTitle(name, t.columns.roles[role])
    if (!(await feedback.confirm({ title, text: t.columns.changeText, action: t.columns.change }))) return
    const changed = await workspace.change('setRole', { dataset: dataset.name, column: name, role })
    if (changed) feedback.tell(t.columns.changed(name, t.columns.roles[role]))
  }
</script>

<p class="quiet">{dataset.remote ? t.warehouse.withheldHelp : t.columns.help}</p>
<table class="listing" aria-label={t.data.tabs.columns}>
  <thead>
    <tr>
      <th>{t.columns.name}</th>
      <th>{t.columns.role}</th>
      <th>{t.columns.unit}</th>
      <th>{t.columns.content}</th>
      <th class="figure">{t.columns.empty}</th>
      <th class="figure">{t.columns.unread}</th>
    </tr>
  </thead>
  <tbody>
    {#each dataset.columns as column (column.name)}
      {const content = $derived(contentOf(column))}
      <tr>
        <th scope="row" class="name clip" title={column.name}>
          {column.name}
          {#if dataset.key?.includes(column.name)}<span class="tag">{t.columns.key}</span>{/if}
        </th>
        <td><RoleSelect column={column.name} role={column.role} onchange={(role) => setRole(column, role)} /></td>
        <td class="clip">{column.unit}</td>
        <td class="content clip" title={content}>{content}</td>
        <td class={['figure', { quiet: !column.empty }]}>{formatNumber(column.empty ?? 0)}</td>
        <td class={['figure', { quiet: !column.unread, unread: column.unread }]}>
          {formatNumber(column.unread ?? 0)}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .name {
    max-width: 280px;
  }

  .content {
    width: 100%;
    max-width: 0;
    color: var(--text-soft);
  }

  .unread {
    color: var(--warning);
    font-weight: 600;
  }
</style>
