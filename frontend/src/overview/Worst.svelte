<script lang="ts">
  import type { Overview, WorstSegment } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Ask from './Ask.svelte'
  import { figureOf, labelOf, metricsOf, trendPaths } from './describe'
  import Panel from './Panel.svelte'
  import type { Questions } from './questions'

  let { overview, wholeDay, questions }: { overview: Overview; wholeDay: boolean; questions: Questions } = $props()

  const [width, height] = [64, 18]

  const { ranked_by: by = 'congestion', worst = [] } = $derived(overview)
  const note = $derived(t.overview.rankedBy[by] + (wholeDay && overview.graded ? ` · ${t.overview.atWorst}` : ''))
  const main = $derived(metricsOf(overview)[0] ?? 'speed')
  const columns = $derived.by(() => {
    const column = (name: string, text: (segment: WorstSegment) => string) => ({ name, text })
    const [name, unit] = [t.overview.columns[main], overview[main]?.unit]
    const ranking =
      by === 'share'
        ? column(t.overview.columns.share, ({ share = 0 }) => `${Math.round(share * 100)}%`)
        : column(t.overview.columns[by], (segment) => figureOf(segment[by], 2))
    return [
      ...(by === main ? [] : [ranking]),
      column(unit ? t.common.withUnit(name, unit) : name, (segment) => figureOf(segment[main], 2)),
      ...(overview.usual_days ? [column(t.overview.usualOf(name), ({ trend }) => figureOf(trend?.usual, 2))] : []),
    ]
  })
</script>

<Panel title={by === 'flow' ? t.overview.busiest : t.overview.worst} {note}>
  {#snippet tools()}<Ask class="link" question={questions.worst}>{t.overview.ranking}</Ask>{/snippet}
  <table class="listing">
    <thead>
      <tr>
        <th>{t.overview.segment}</th>
        {#each columns as { name } (name)}<th class="figure">{name}</th>{/each}
        <th>{t.overview.trend}</th>
      </tr>
    </thead>
    <tbody>
      {#each worst as segment (segment.id)}
        {const paths = $derived(trendPaths(segment.trend?.course ?? [], width, height))}
        <tr>
          <td class="name">
            <div class="row">
              <Ask class="link clip" question={questions.segment(segment)}>{labelOf(segment)}</Ask>
              {#if segment.grade}
                <span class="grade quiet" style:--colour="var(--{segment.grade})">
                  {t.overview.grades[segment.grade]}
                </span>
              {/if}
            </div>
          </td>
          {#each columns as { name, text } (name)}<td class="figure">{text(segment)}</td>{/each}
          <td>
            <svg {width} {height} aria-hidden="true">
              <path class="usual" d={paths.usual} /><path d={paths.value} />
            </svg>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  .listing :is(th, td) {
    padding: 5px 8px;
  }

  tbody tr:last-child td {
    border: 0;
  }

  .name {
    width: 100%;
    max-width: 0;
  }

  .figure {
    min-width: 48px;
  }

  .grade {
    flex: none;
    margin-left: auto;
  }

  .grade::after {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-left: 6px;
    border-radius: 2px;
    background: var(--colour);
    content: '';
  }

  svg {
    display: block;
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.3;
  }

  .usual {
    stroke: var(--line-strong);
  }
</style>
