<script lang="ts">
  import type { Preview } from '../api/types'
  import RoleSelect from '../data/RoleSelect.svelte'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { importer } from './importer.svelte'
  import Notes from './Notes.svelte'
  import SheetName from './SheetName.svelte'

  let { sheet }: { sheet: Preview } = $props()

  const settled = $derived(
    workspace.datasets.find(({ title }) => title === sheet.into)?.columns.map(({ name }) => name) ?? [],
  )
</script>

<section class="stack">
  <SheetName source={sheet}>
    <span class="quiet">{sheet.into ? t.import.joins(sheet.into) : t.import.creates}</span>
  </SheetName>
  <div class="scroller">
    <table class="listing" aria-label={sheet.file}>
      <thead>
        <tr>
          {#each sheet.columns as { name, role, unit } (name)}
            <th scope="col">
              <p>{unit ? t.common.withUnit(name, unit) : name}</p>
              <RoleSelect
                column={name}
                {role}
                disabled={settled.includes(name)}
                onchange={(next) => importer.setRole(name, next)}
              />
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each sheet.rows as row, i (i)}
          <tr>
            {#each row as cell, j (j)}<td class="clip" title={cell}>{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <Notes notes={sheet.notes} />
</section>

<style>
  .scroller {
    overflow: auto hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  table {
    margin-bottom: -1px;
  }

  thead {
    background: var(--sunken);
  }

  p {
    margin: 2px 0 4px;
    color: var(--text);
  }

  td {
    max-width: 260px;
  }
</style>
