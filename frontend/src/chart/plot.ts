import type { Chart, Table } from '../api/types'
import { columnsOf, type Row, type TableColumn } from '../table/columns'

/** A figure of the table, as one bar, point or slice. */
export interface Point {
  value: number
  row: Row
  column: TableColumn
  /** Whether the answer names its row as the most or the least. */
  leads: boolean
}

/** A table's figures, arranged for its chart. */
export interface Plot {
  labels: string[]
  /** How many labels the table has. Lying bars show only the first. */
  allLabels: number
  /** Each has a place for each label, empty where the table has no figure: missing is not zero. */
  series: { name: string; points: (Point | undefined)[] }[]
}

const barsAtMost = 12
const leadersAtMost = 24

export function plotOf(table: Table, chart: Chart): Plot {
  const columns = columnsOf(table)
  const figures = chart.values.flatMap((index) => columns[index] ?? [])
  const [axis, split] = [columns[chart.label ?? -1], columns[chart.series ?? -1]]
  const labels = new Map<unknown, { text: string; place: number }>()
  const series = new Map<unknown, Plot['series'][number]>()

  table.rows.forEach((row, rank) => {
    for (const column of figures) {
      // Keys are cells, not their texts: an empty cell is not the value "(empty)".
      const labelKey = axis ? row[axis.index] : column
      const label = labels.get(labelKey) ?? { text: axis ? axis.text(row) : column.name, place: labels.size }
      labels.set(labelKey, label)

      const seriesKey = split ? JSON.stringify([row[split.index], column.index]) : axis ? column : undefined
      const name = [split?.text(row), (!split || figures.length > 1) && column.name].filter(Boolean).join(' · ')
      const line = series.get(seriesKey) ?? { name, points: [] }
      series.set(seriesKey, line)

      const value = row[column.index]
      if (typeof value === 'number')
        line.points[label.place] = { value, row, column, leads: rank < (chart.leaders ?? 0) }
    }
  })

  const limit = chart.kind === 'bars' ? Math.min(Math.max(barsAtMost, chart.leaders ?? 0), leadersAtMost) : Infinity
  const shown = [...labels.values()].slice(0, limit)
  return {
    labels: shown.map(({ text }) => text),
    allLabels: labels.size,
    series: [...series.values()].map(({ name, points }) => ({ name, points: shown.map(({ place }) => points[place]) })),
  }
}

/** The chart's height in pixels, known before it is drawn so that the page does not jump. */
export function heightOf(plot: Plot, chart: Chart): number {
  if (chart.kind !== 'bars') return 280
  const several = plot.series.length > 1
  const perLabel = several && !chart.stacked ? Math.max(28, 12 * plot.series.length + 12) : 28
  return plot.labels.length * perLabel + (several ? 60 : 8)
}
