// Finding one's way in a long queue, which is listed in the order of its ids and never fetched whole.
import { call } from '../api/transport'
import type { AlbumFilter } from '../api/types'

const numberOf = (id: string) => Number(id.slice(1))

export const listed = (filter: AlbumFilter, offset: number, limit: number, signal?: AbortSignal) =>
  call('photos', { filter: { ...filter, oldest: true }, offset, limit }, { signal })

/** How many photos of a list come before this one, whether or not it is on the list. */
export async function placeOf(id: string, filter: AlbumFilter): Promise<number> {
  // No more can come before it than its number says, and in a list of them all that many do.
  let [low, high] = [0, numberOf(id) - 1]
  for (let probe = high - 1; low < high; probe = (low + high) >> 1) {
    const { entries, total } = await listed(filter, probe, 1)
    if (entries[0] && numberOf(entries[0].photo.id) < numberOf(id)) low = probe + 1
    else high = Math.min(probe, total)
  }
  return low
}

/** The photo of a list that comes after this one, or before it. */
export async function neighbour(id: string, by: 1 | -1, filter: AlbumFilter): Promise<string | undefined> {
  const { entries } = await listed(filter, Math.max(0, (await placeOf(id, filter)) - 1), 3)
  const beyond = entries.map(({ photo }) => photo.id).filter((other) => (numberOf(other) - numberOf(id)) * by > 0)
  return beyond.at(by > 0 ? 0 : -1)
}

export const firstOf = async (filter: AlbumFilter) => (await listed(filter, 0, 1)).entries[0]?.photo.id
