import type { EChartsCoreOption } from 'echarts/core'
import type { Chart } from '../api/types'
import { formatNumber } from '../table/number'
import type { Plot } from './plot'

/** Where ECharts says that the pointer is. */
export interface Place {
  seriesIndex?: number
  dataIndex: number
}

export const pointAt = (plot: Plot, { seriesIndex = 0, dataIndex }: Place) =>
  plot.series[seriesIndex]?.points[dataIndex]

/** Reads the theme, since a canvas cannot use CSS variables. */
function readTheme(element: Element) {
  const style = getComputedStyle(element)
  const read = (name: string) => style.getPropertyValue(name).trim()
  return {
    font: style.fontFamily,
    text: read('--text'),
    soft: read('--text-soft'),
    quiet: read('--text-quiet'),
    line: read('--line'),
    lineStrong: read('--line-strong'),
    surface: read('--surface'),
    raised: read('--raised'),
    hover: read('--hover'),
    muted: read('--accent-muted'),
    series: read('--series').split(/\s+/),
  }
}
type Theme = ReturnType<typeof readTheme>

export function optionOf(plot: Plot, chart: Chart, element: Element): EChartsCoreOption {
  const theme = readTheme(element)
  const pie = chart.kind === 'pie'
  return {
    animation: false,
    color: plot.compares && plot.series.length === 2 ? [theme.muted, ...theme.series] : theme.series,
    textStyle: { fontFamily: theme.font, fontSize: 12 },
    tooltip: {
      trigger: pie ? 'item' : 'axis',
      confine: true,
      backgroundColor: theme.raised,
      borderColor: theme.lineStrong,
      textStyle: { color: theme.text, fontSize: 12, fontFamily: theme.font },
      axisPointer: { type: chart.kind === 'line' ? 'line' : 'shadow', shadowStyle: { color: theme.hover } },
      formatter: (places: Place | Place[]) => tooltipOf(plot, [places].flat()),
    },
    legend: {
      show: plot.series.length > 1,
      type: 'scroll',
      top: 0,
      left: 0,
      icon: 'circle',
      itemWidth: 8,
      itemHeight: 8,
      itemGap: 16,
      textStyle: { color: theme.soft },
      pageTextStyle: { color: theme.quiet },
      pageIconColor: theme.soft,
      pageIconInactiveColor: theme.line,
      pageIconSize: 10,
    },
    ...(pie ? pieOf(plot, theme) : axesOf(plot, chart, theme)),
  }
}

// An element, not a string: ECharts would read a string as HTML, and labels are the user's text.
function tooltipOf(plot: Plot, places: Place[]): HTMLElement {
  const lines = places.flatMap((place) => {
    const point = pointAt(plot, place)
    if (!point) return []
    const name = plot.series.length > 1 ? plot.series[place.seriesIndex ?? 0]?.name : point.column.name
    return `${name}  ${point.column.phrase(point.row)}`
  })
  const element = document.createElement('div')
  element.style.whiteSpace = 'pre-wrap'
  element.style.maxWidth = '320px'
  element.textContent = [plot.labels[places[0]?.dataIndex ?? 0], ...lines].join('\n')
  return element
}

function figureAt(plot: Plot, place: Place): string {
  const point = pointAt(plot, place)
  return point?.column.text(point.row) ?? ''
}

function pieOf(plot: Plot, theme: Theme) {
  const series = {
    type: 'pie',
    radius: ['42%', '66%'],
    itemStyle: { borderColor: theme.surface, borderWidth: 2 },
    label: {
      color: theme.soft,
      lineHeight: 16,
      formatter: (place: Place) => `${plot.labels[place.dataIndex]}\n${figureAt(plot, place)}`,
    },
    labelLine: { lineStyle: { color: theme.lineStrong } },
    data: plot.labels.map((name, i) => ({ name, value: plot.series[0]?.points[i]?.value })),
  }
  return { series }
}

function axesOf(plot: Plot, chart: Chart, theme: Theme) {
  const lying = chart.kind === 'bars'
  const alone = plot.series.length === 1
  const points = plot.series.flatMap((series) => series.points).filter((point) => point !== undefined)
  const percent = points[0]?.column.format.kind === 'percent' ? '%' : ''
  const labelled = alone && (lying || plot.labels.length <= 12)
  const labelAxis = {
    type: 'category',
    data: plot.labels,
    inverse: lying,
    axisTick: { show: false },
    axisLine: { lineStyle: { color: theme.lineStrong } },
    axisLabel: {
      color: theme.soft,
      hideOverlap: true,
      ...(lying && { interval: 0, width: 170, overflow: 'truncate' }),
    },
  }
  const valueAxis = {
    type: 'value',
    show: !(lying && labelled),
    ...(lying && labelled && { max: ({ max }: { max: number }) => Math.max(max, 0) }),
    minInterval: points.every(({ value }) => Number.isInteger(value)) ? 1 : undefined,
    splitNumber: 4,
    splitLine: { lineStyle: { color: theme.line } },
    axisLabel: { color: theme.quiet, hideOverlap: true, formatter: (value: number) => formatNumber(value) + percent },
  }
  const line = {
    type: 'line',
    symbol: 'circle',
    symbolSize: plot.labels.length > 120 ? 3 : plot.labels.length > 40 ? 5 : 7,
    showAllSymbol: true,
  }
  const bar = { type: 'bar', barMaxWidth: lying ? 16 : 48, stack: chart.stacked ? 'all' : undefined }
  const longestFigure = Math.max(...points.map(({ column, row }) => column.text(row).length), 0)
  const series = plot.series.map(({ name, points }) => ({
    ...(chart.kind === 'line' ? { ...line, areaStyle: alone ? { opacity: 0.07 } : undefined } : bar),
    name,
    cursor: points.some((point) => point?.column.format.opens) ? 'pointer' : 'default',
    itemStyle: { borderRadius: chart.stacked ? 0 : 2 },
    label: {
      show: labelled,
      position: lying ? 'right' : 'top',
      color: theme.soft,
      formatter: (place: Place) => figureAt(plot, place),
    },
    labelLayout: { hideOverlap: true },
    data: points.map((point, i) => ({
      value: point?.value ?? null,
      itemStyle:
        alone && (plot.compares ? i === 0 : chart.leaders && !point?.leads) ? { color: theme.muted } : undefined,
    })),
  }))
  return {
    grid: {
      left: 0,
      right: lying && labelled ? 14 + 7 * longestFigure : 12,
      top: alone ? (lying ? 0 : 26) : 36,
      bottom: lying && alone ? 0 : 10,
      outerBoundsMode: 'same',
      outerBoundsContain: 'axisLabel',
    },
    xAxis: lying ? valueAxis : labelAxis,
    yAxis: lying ? labelAxis : valueAxis,
    series,
  }
}
