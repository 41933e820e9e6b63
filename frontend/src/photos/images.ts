import { call } from '../api/transport'
import { workspace } from '../shell/workspace.svelte'

/** The longest sides that are asked for. Few, so that one copy serves many places. */
export const sizes = { small: 320, large: 1800, zoomed: 4096 }

/** A browser has six connections to the service, and a tick must not wait behind a page of thumbnails. */
const atOnce = 3
const charactersKept = 32_000_000

const kept = new Map<string, string>()
const waiting: (() => void)[] = []
let running = 0

/** A photo as a data address, upright and as JPEG whatever its format. One that is no longer wanted when its turn comes is not fetched. */
export async function imageOf(id: string, size: number, signal: AbortSignal): Promise<string> {
  const key = `${workspace.info?.dir} ${id} ${size}`
  const fetch = async () => `data:image/jpeg;base64,${(await call('photoImage', { id, size })).data}`
  const image = kept.get(key) ?? (await (size === sizes.small ? inTurn(fetch, signal) : fetch()))
  keep(key, image)
  return image
}

async function inTurn<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  if (running < atOnce) running++
  else await new Promise<void>((proceed) => waiting.push(proceed))
  try {
    signal.throwIfAborted()
    return await work()
  } finally {
    const next = waiting.shift()
    if (next) next()
    else running--
  }
}

function keep(key: string, image: string) {
  kept.delete(key)
  kept.set(key, image)
  let total = 0
  for (const [other, { length }] of [...kept].reverse()) {
    if ((total += length) > charactersKept) kept.delete(other)
  }
}
