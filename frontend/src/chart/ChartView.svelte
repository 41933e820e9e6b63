<!-- @component A table's chart. It exists only while it is near the viewport, so a long conversation holds few canvases. -->
<script lang="ts">
  import type { Chart, Table } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import type { OpenFigure } from '../table/columns'
  import { attempt } from '../ui/feedback.svelte'
  import { optionOf, pointAt } from './option'
  import { heightOf, plotOf } from './plot'

  let { table, chart, onopen }: { table: Table; chart: Chart; onopen?: OpenFigure } = $props()

  const plot = $derived(plotOf(table, chart))
  let near = $state(false)
  let echarts = $state.raw<typeof import('./echarts')>()

  function watch(element: HTMLElement) {
    const observer = new IntersectionObserver((entries) => (near = entries.at(-1)?.isIntersecting ?? false), {
      root: element.closest('[data-scroller]'),
      rootMargin: '400px',
    })
    observer.observe(element)
    return () => observer.disconnect()
  }

  function draw(element: HTMLElement) {
    if (!near) return
    if (!echarts) {
      void attempt(async () => (echarts = await import('./echarts')))
      return
    }
    void preferences.dark
    const drawing = echarts.init(element)
    drawing.setOption(optionOf(plot, chart, element))
    drawing.on('click', (place) => {
      const point = pointAt(plot, place)
      if (point?.column.opens(point.row)) onopen?.(point.row, point.column.index)
    })
    const observer = new ResizeObserver(() => drawing.resize())
    observer.observe(element)
    return () => {
      observer.disconnect()
      drawing.dispose()
    }
  }
</script>

<figure class={{ wide: plot.series.length > 2 }}>
  <figcaption class="row">
    <span class="grow clip" title={table.title}>{table.title}</span>
    {#if plot.allLabels > plot.labels.length}<span class="quiet">
        {t.answer.chartCut(plot.labels.length, plot.allLabels)}
      </span>{/if}
  </figcaption>
  <div
    role="img"
    class={{ fills: chart.kind !== 'bars' }}
    aria-label={t.answer.chart(table.title)}
    style:height="{heightOf(plot, chart)}px"
    {@attach watch}
    {@attach draw}
  ></div>
</figure>

<style>
  figure {
    display: flex;
    flex: 4 1 380px;
    flex-direction: column;
    padding: 0 16px;
  }

  div {
    overflow: hidden;
  }

  .wide {
    flex-basis: 560px;
  }

  .fills {
    flex: 1 0 auto;
  }

  figcaption {
    height: 32px;
    color: var(--text-soft);
    font-size: 12.5px;
    font-weight: 500;
  }
</style>
