import { formatNumber } from '../table/number'

/** Counts an English noun that has a regular plural. */
export const counted = (noun: string) => (count: number) => `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`
