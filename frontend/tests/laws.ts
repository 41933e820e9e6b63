import type { Sheet } from './ledgers'

const digits = ['', '一', '二', '三', '四', '五', '六', '七', '八', '九']

/** 1 to 999, as a law numbers its articles. */
export function article(number: number): string {
  const [hundreds, tens, ones] = [100, 10, 1].map((place) => digits[Math.floor(number / place) % 10])
  const middle = tens ? `${number < 20 ? '' : tens}十` : hundreds && ones ? '零' : ''
  return `第${hundreds ? `${hundreds}百` : ''}${middle}${ones}条`
}

function law(name: string, title: string, articles: string[]): Sheet {
  const body = [...articles, '本条例自2020年1月1日起施行。'].map((text, i) => `${article(i + 1)} ${text}`)
  return { name, text: [`# ${title}`, '## 第一章 总则', ...body].join('\n\n') }
}

export const mooring = '禁止在桥墩上拴系缆绳。'

/** 400 articles. The 200th forbids mooring, and the 399th has its penalty. */
export const bridges = law(
  '法规/桥梁.md',
  '示范桥梁保护条例',
  Array.from({ length: 399 }, (_, i) => {
    if (i + 1 === 200) return mooring
    return i + 1 === 399 ? `违反本条例${article(200)}规定的，处五百元罚款。` : `管理机构应当保存第${i + 1}号档案。`
  }),
)

export const tunnelsSaying = (rule: string) =>
  law('法规/隧道/隧道.md', '示范隧道管理条例', ['为了管理隧道，制定本条例。', rule])

export const tunnels = tunnelsSaying('隧道内应当保持照明。')

export const markup = '<b>擅自</b>*占用*<img src="a.png">'

export const signs: Sheet = {
  name: '标牌.txt',
  text: `示范标牌管理条例\n\n第一条 为了管理标牌，制定本条例。\n\n第二条 禁止悬挂${markup}字样的标牌，见附表[1]。\n`,
}
