<!-- @component One set of near-identical values, to merge under one of their spellings or to keep apart. -->
<script lang="ts">
  import type { Column } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { rowsByLabel } from './describe'

  let { column, labels, onsettle }: { column: Column; labels: string[]; onsettle: (into?: string) => void } = $props()

  const group = $props.id()
  const rows = $derived(rowsByLabel(column))
  let picked = $state<string>()
  const into = $derived(picked ?? [...rows.keys()].find((label) => labels.includes(label)) ?? '')
</script>

<div class="grow row wrap" role="radiogroup" aria-label={column.name}>
  {#each labels as label (label)}
    <label class="row">
      <input type="radio" name={group} checked={label === into} onchange={() => (picked = label)} />
      {label}<span class="quiet">{t.common.rows(rows.get(label) ?? 0)}</span>
    </label>
  {/each}
</div>
<button type="button" class="button" title={into} onclick={() => onsettle(into)}>
  <span class="clip">{t.findings.merge(into)}</span>
</button>
<button type="button" class="button ghost" onclick={() => onsettle()}>{t.findings.keepApart}</button>

<style>
  div {
    gap: 4px 20px;
  }

  label {
    gap: 6px;
    cursor: pointer;
  }

  .clip {
    max-width: 220px;
  }
</style>
