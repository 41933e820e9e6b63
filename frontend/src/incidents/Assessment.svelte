<!-- @component The response level and why, the statutory grade apart from it, and what to ask next. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../i18n/text.svelte'
  import Notice from '../ui/Notice.svelte'
  import Correct from './Correct.svelte'
  import LevelTag from './LevelTag.svelte'
  import { percentOf, type View } from './view'

  let { view, children }: { view: View; children: Snippet } = $props()

  const first = 4
  const { it } = $derived(view)
  const percent = $derived(percentOf(it.confidence))
  let allReasons = $state(false)
  let allGaps = $state(false)
</script>

<section class="stack" aria-label={t.incidents.level} data-part="assessment" tabindex="-1">
  <header>
    <h2>{view.title || t.incidents.named(it.id)}</h2>
    {#if it.dispatch[0]}<p>{it.dispatch[0].situation}</p>{/if}
  </header>
  {#each it.remarks ?? [] as text, i (i)}<Notice warning {text} />{/each}
  <div class="card">
    <dl>
      <div>
        <dt class="quiet">{t.incidents.level}</dt>
        <dd class="row wrap">
          <LevelTag large level={it.level} />
          {#if it.provisional}<span class="tag warning" title={t.incidents.provisionalHelp}>
              {t.incidents.provisional}
            </span>{/if}
        </dd>
      </div>
      <div>
        <dt class="quiet">{t.incidents.grade}</dt>
        <dd>{it.grade_label}</dd>
      </div>
      <div>
        <dt class="quiet">{t.incidents.confidence}</dt>
        <dd class="row"><progress aria-label={t.incidents.confidence} value={it.confidence}></progress>{percent}%</dd>
      </div>
    </dl>
    <div class="column">
      <h3 class="quiet">{t.incidents.reasons}</h3>
      <ul class="unmarked" aria-label={t.incidents.reasons}>
        {#each allReasons ? it.reasons : it.reasons.slice(0, first + 1) as { level, text, basis, basis_label }, i (i)}
          <li class="reason">
            <LevelTag {level} />
            <span>{text} <span class={['tag', { warning: basis === 'model' }]}>{basis_label}</span></span>
          </li>
        {/each}
      </ul>
      {#if !allReasons && it.reasons.length > first + 1}
        <button type="button" class="link" onclick={() => (allReasons = true)}>
          {t.incidents.more(it.reasons.length - first - 1)}
        </button>
      {/if}
      <p class="quiet">{t.incidents.notOfficial}</p>
    </div>
    <div class="column">
      <h3 class="quiet">{t.incidents.ask}</h3>
      <ul class="unmarked" aria-label={t.incidents.ask}>
        {#each allGaps ? it.missing_evidence : it.missing_evidence.slice(0, first) as gap, i (i + gap.ask)}
          <li class="gap">
            <span>
              {gap.ask}
              {#if gap.by_model}<span class="tag warning">{t.incidents.origins.model}</span>{/if}
            </span>
            {#if gap.fact && view.latest}
              <Correct {view} fact={gap.fact} class="link" answering>{t.incidents.fill}</Correct>
            {/if}
          </li>
        {:else}
          <li class="quiet">{t.incidents.nothingToAsk}</li>
        {/each}
      </ul>
      {#if !allGaps && it.missing_evidence.length > first}
        <button type="button" class="link" onclick={() => (allGaps = true)}>
          {t.incidents.more(it.missing_evidence.length - first)}
        </button>
      {/if}
    </div>
  </div>
  {@render children()}
</section>

<style>
  section {
    gap: 10px;
  }

  h2 {
    font-size: 18px;
  }

  header p {
    color: var(--text-soft);
    font-size: 13px;
  }

  .card {
    display: grid;
    grid-template-columns: 210px minmax(0, 5fr) minmax(0, 4fr);
    padding: 0;
    overflow: hidden;
    font-size: 13px;
  }

  dl,
  .column {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 12px 16px;
  }

  dl {
    gap: 10px;
    background: var(--sunken);
  }

  dd.row {
    margin-top: 2px;
    white-space: nowrap;
  }

  .column {
    border-left: 1px solid var(--line);
  }

  .column > p {
    margin-top: auto;
    font-size: 12px;
  }

  .column > .link {
    align-self: start;
  }

  ul {
    display: grid;
    gap: 6px;
  }

  li {
    display: flex;
    align-items: baseline;
    gap: 4px 8px;
  }

  .gap {
    flex-wrap: wrap;
  }

  .gap > span {
    flex: 1 1 75%;
  }

  @container (width < 820px) {
    .card {
      grid-template-columns: 190px minmax(0, 1fr);
    }

    .column:last-child {
      grid-column: 1 / -1;
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
</style>
