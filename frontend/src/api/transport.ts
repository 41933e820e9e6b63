// What the page asks of its host, which is the desktop window or a browser.
import { browser } from './browser'
import { desktop, type Binding, type WailsRuntime } from './desktop'
import { resultOf, spoken, type Arrival, type Given, type Host, type Language, type SavedFile, type Wanted } from './host'
import type { Methods, Progress } from './types'

export { CallError, type Arrival, type Given } from './host'

export interface CallOptions {
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

function connect(): Host {
  // Left alone, a dropped file or link replaces the whole page. WebKit goes by the last of these that it sent.
  for (const type of ['dragenter', 'dragover', 'drop']) window.addEventListener(type, (event) => event.preventDefault())
  const { go, runtime } = window as { go?: { desktop: { Window: Binding } }; runtime?: WailsRuntime }
  return go && runtime ? desktop(go.desktop.Window, runtime) : browser()
}

// Unit tests import this module where there is no window.
const host = (typeof window === 'undefined' ? undefined : connect()) as Host

/**
 * Calls a service method, and rejects with a CallError if it fails.
 *
 * An abort asks the work to stop and waits for it. The call rejects with the code common.stopped
 * if the work did stop, and resolves as usual if it had gone too far.
 */
export async function call<M extends keyof Methods>(
  method: M,
  input: Methods[M]['in'],
  { signal, onProgress = () => {} }: CallOptions = {},
): Promise<Methods[M]['out']> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-')
  const outcome = host.call<Methods[M]['out']>(id, method, JSON.stringify(input), onProgress)
  let again: ReturnType<typeof setTimeout> | undefined
  // A request to stop can arrive before the call does, so it is repeated until the call ends.
  const stop = () => {
    host.cancel(id).catch(console.warn)
    again = setTimeout(stop, 200)
  }
  if (signal?.aborted) stop()
  signal?.addEventListener('abort', stop)
  try {
    return resultOf(await outcome)
  } finally {
    signal?.removeEventListener('abort', stop)
    clearTimeout(again)
  }
}

/** Sets the language of later answers, failures, dialogs and menus. */
export function setLanguage(lang: Language): void {
  spoken.language = lang
  host?.speak?.().catch(console.warn)
}

/** Lets the user choose a folder to write in, and gives its path, or '' if she cancels. A browser cannot. */
export const pickPlace = host?.pickPlace

/** Tells a handler of the menu bar's commands, until the returned function is called. A browser has none. */
export const onMenu = host?.onMenu

/** Lets the user choose files or a folder. It gives nothing if she cancels. */
export function pick(wanted: Wanted): Promise<Arrival | undefined> {
  return host.pick(wanted)
}

/** Hands the service files that have no path, such as pasted pictures. */
export function give(files: File[], signal: AbortSignal): Promise<Given> {
  return host.give(files, signal)
}

/** Tells one handler of files and folders dropped anywhere on the page, until the returned function is called. */
export function onFilesDropped(handler: (arrival: Arrival) => void): () => void {
  return host.watchDrops(handler)
}

/** Saves a file that the service made. It gives nothing if the user cancelled, and no name in a browser, which keeps that to itself. */
export function saveFile(file: SavedFile): Promise<{ name?: string } | undefined> {
  return host.saveFile(file)
}

export async function copyText(text: string): Promise<void> {
  await host.copyText(text)
}
