export interface Sheet {
  name: string
  text: string
}

export function csv(name: string, rows: (string | number)[][]): Sheet {
  const quote = (cell: string | number) => `"${String(cell).replaceAll('"', '""')}"`
  return { name, text: rows.map((row) => row.map(quote).join(',')).join('\n') }
}

export const units = { tongzhou: '十支队通州执法队', miyun: '六支队密云执法队', changping: '三支队昌平执法队' }
export const markup = '<b>擅自</b>*占用*[公路](a)'
export const header = ['案件编号', '立案时间', '执法单位', '案件类型', '案件来源', '罚款金额（元）']

const casesByDay: [day: string, unit: string, cases: number, type: string][] = [
  ['2026-07-23', units.tongzhou, 4, '超限运输'],
  ['2026-07-23', units.miyun, 4, '超限运输'],
  ['2026-07-23', units.changping, 2, markup],
  ['2026-07-22', units.tongzhou, 1, '损坏路面'],
  ['2026-07-22', units.miyun, 2, '损坏路面'],
  ['2026-07-22', units.changping, 5, '损坏路面'],
  ['2026-06-10', units.tongzhou, 1182, '超限运输'],
]

/** 1,200 cases, with a tie on 23 July. The nth has the number A000n and a fine of 10n; every fourth is 非现场检测. */
export const ledger = csv('案件台账.csv', [
  header,
  ...casesByDay
    .flatMap(([day, unit, cases, type]) => Array.from({ length: cases }, () => [`${day} 10:30`, unit, type]))
    .map((cells, i) => [
      `A${String(i + 1).padStart(4, '0')}`,
      ...cells,
      i % 4 === 0 ? '非现场检测' : '路面巡查',
      10 * (i + 1),
    ]),
])

const day = (offset: number) => new Date(Date.UTC(2026, 0, 1 + offset)).toISOString().slice(0, 10)

/** 600 rows with no key: 3 of them repeats, 北 beside 北向, and nothing in March. */
export const patrols = csv('巡查记录.csv', [
  ['日期', '方向', '处理分钟'],
  ...Array.from({ length: 597 }, (_, i) => {
    const offset = Math.floor(i / 5)
    return [day(offset < 59 ? offset : offset + 31), i % 100 === 0 ? '北' : i % 2 ? '南向' : '北向', i + 1]
  }),
  ...Array.from({ length: 3 }, () => [day(0), '南向', 2]),
])
