<script lang="ts">
  import type { Dataset } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import Notice from '../ui/Notice.svelte'
  import { daysIn, mergesOf, spanText } from './describe'
  import Variants from './Variants.svelte'

  let { dataset }: { dataset: Dataset } = $props()

  const { repeats, repeats_set_aside: aside, gaps = [] } = $derived(dataset)
  const variants = $derived(
    dataset.columns.flatMap((column) => (column.variants ?? []).map((labels) => ({ column, labels }))),
  )
  const merges = $derived(
    dataset.columns.flatMap((column) => mergesOf(column).map((merge) => ({ column: column.name, ...merge }))),
  )

  const settle = (column: string, labels: string[], into?: string) =>
    workspace.change('settleVariants', { dataset: dataset.name, column, labels, into })
</script>

{#if repeats}
  <section class="card row" aria-label={t.findings.repeats}>
    <div class="grow">
      <h2>{t.findings.repeats}</h2>
      <p class="quiet">{aside ? t.findings.repeatsAside(repeats) : t.findings.repeatsCounted(repeats)}</p>
    </div>
    <button
      type="button"
      class="button"
      onclick={() => workspace.change('setAsideRepeats', { dataset: dataset.name, aside: !aside })}
    >
      {aside ? t.findings.countAgain : t.findings.setAside}
    </button>
  </section>
{/if}

{#if gaps.length > 0}
  <section class="card" aria-label={t.findings.gaps}>
    <h2>{t.findings.gaps}</h2>
    <p class="quiet">{t.findings.gapsHelp}</p>
    <ul class="lines unmarked">
      {#each gaps as { column, value, span }, i (i)}
        <li class="row">
          <span class="column clip quiet" title={column}>{column ?? t.findings.whole}</span>
          {#if column}<strong>{value}</strong>{/if}
          <span class="grow">{spanText(span)}</span>
          <span class="quiet">{t.findings.days(daysIn(span))}</span>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if variants.length > 0}
  <section class="card" aria-label={t.findings.variants}>
    <h2>{t.findings.variants}</h2>
    <p class="quiet">{t.findings.variantsHelp}</p>
    <ul class="lines unmarked">
      {#each variants as { column, labels } (JSON.stringify([column.name, labels]))}
        <li class="row">
          <span class="column clip quiet" title={column.name}>{column.name}</span>
          <Variants {column} {labels} onsettle={(into) => settle(column.name, labels, into)} />
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if merges.length > 0}
  <section class="card" aria-label={t.findings.merged}>
    <h2>{t.findings.merged}</h2>
    <ul class="lines unmarked">
      {#each merges as { column, into, spellings } (JSON.stringify([column, into]))}
        <li class="row">
          <span class="column clip quiet" title={column}>{column}</span>
          <span class="grow">{spellings.join(t.common.separator)} → <strong>{into}</strong></span>
          <button type="button" class="button" onclick={() => settle(column, [into, ...spellings])}>
            {t.findings.unmerge}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if !repeats && variants.length + merges.length + gaps.length === 0}<Notice text={t.findings.clean} />{/if}

<style>
  .lines {
    margin: 10px 0 -8px;
    font-size: 13px;
  }

  li {
    min-height: 40px;
    padding: 7px 0;
    border-top: 1px solid var(--line);
  }

  .column {
    flex: none;
    width: 110px;
  }
</style>
