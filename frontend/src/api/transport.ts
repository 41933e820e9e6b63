// The one module that knows whether the page is in the desktop window or in a browser.
import type { Failure, Methods, Progress } from './types'

/** A failed call. Its message is fit to show, in the language that was set. */
export class CallError extends Error {
  readonly code: string

  constructor(code: string, message: string) {
    super(message)
    this.name = 'CallError'
    this.code = code
  }
}

export interface CallOptions {
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

type Language = 'zh' | 'en'
type Outcome<T> = { result: T; failure?: undefined } | { failure: Failure }
type DropHandler = (paths: Promise<string[]>) => void

/** A file to save. Its data is base64. */
interface SavedFile {
  name: string
  data: string
}

/** What the window and the server each provide. */
interface Host {
  call<T>(id: string, method: string, input: string, onProgress: (progress: Progress) => void): Promise<Outcome<T>>
  cancel(id: string): Promise<unknown>
  pickFiles(): Promise<string[]>
  watchDrops(handler: DropHandler): () => void
  saveFile(file: SavedFile): Promise<boolean>
  copyText(text: string): Promise<unknown>
}

/** The methods of Window in app/desktop. */
interface Binding {
  Call<T>(id: string, language: Language, method: string, input: string): Promise<Outcome<T>>
  Cancel(id: string): Promise<void>
  PickFiles(language: Language): Promise<Outcome<string[] | null>>
  SaveFile(language: Language, file: SavedFile): Promise<Outcome<boolean>>
}

interface WailsRuntime {
  EventsOn(name: string, handler: (ordinal: number, progress: Progress) => void): () => void
  OnFileDrop(handler: (x: number, y: number, paths: string[]) => void, useDropTarget: boolean): void
  OnFileDropOff(): void
  ClipboardSetText(text: string): Promise<boolean>
}

// The backend words every other failure. This one it cannot.
const unreachable = {
  zh: '连接不上路证的服务。请确认它仍在运行，然后刷新页面，查看刚才的操作是否已完成。',
  en: 'Luzheng cannot be reached. Check that it is still running, then reload to see whether the last action finished.',
}

let language: Language = 'zh'

function resultOf<T>(outcome: Outcome<T>): T {
  if (outcome.failure) throw new CallError(outcome.failure.code, outcome.failure.text)
  return outcome.result
}

function desktop(binding: Binding, runtime: WailsRuntime): Host {
  return {
    call<T>(id: string, method: string, input: string, onProgress: (progress: Progress) => void) {
      let latest = 0
      const stopListening = runtime.EventsOn(`progress:${id}`, (ordinal, progress) => {
        if (ordinal < latest) return // events can overtake each other
        latest = ordinal
        onProgress(progress)
      })
      return binding.Call<T>(id, language, method, input).finally(stopListening)
    },
    cancel: (id) => binding.Cancel(id),
    pickFiles: async () => resultOf(await binding.PickFiles(language)) ?? [],
    watchDrops(handler) {
      runtime.OnFileDrop((_x, _y, paths) => {
        const files = paths.filter(Boolean) // a dropped link arrives as an empty path
        if (files.length > 0) handler(Promise.resolve(files))
      }, false)
      return () => runtime.OnFileDropOff()
    },
    saveFile: async (file) => resultOf(await binding.SaveFile(language, file)),
    copyText: (text) => runtime.ClipboardSetText(text),
  }
}

/** Moves a token from the address bar to the tab's storage, and says whether there was one. */
function takeToken(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get('token')
  if (token === null) return false
  sessionStorage.setItem('token', token)
  history.replaceState(null, '', location.pathname + location.search)
  return true
}

async function* linesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = body.getReader()
  const decoder = new TextDecoder()
  let rest = ''
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split('\n')
    rest = lines.pop() ?? ''
    yield* lines
  }
}

/** Posts to the server, which replies with lines of progress and then the outcome. */
async function post<T>(path: string, body?: BodyInit, onProgress?: (progress: Progress) => void): Promise<Outcome<T>> {
  const token = encodeURIComponent(sessionStorage.getItem('token') ?? '')
  const headers = { Authorization: `Bearer ${token}`, 'Accept-Language': language }
  let last: unknown
  try {
    const response = await fetch(path, { method: 'POST', headers, body })
    for await (const line of linesOf(response.body!)) {
      const event = JSON.parse(line) as { progress?: Progress }
      if (event.progress) onProgress?.(event.progress)
      else last = event
    }
    if (last) return response.ok ? (last as Outcome<T>) : { failure: last as Failure }
  } catch (cause) {
    console.warn(cause)
  }
  throw new CallError('transport.unreachable', unreachable[language])
}

async function upload(files: File[]): Promise<string[]> {
  const paths = []
  for (const file of files) paths.push(resultOf(await post<string>(`/uploads?name=${encodeURIComponent(file.name)}`, file)))
  return paths
}

function browser(): Host {
  takeToken()
  // Pasting a new address into the same tab changes the fragment alone, and loads nothing.
  window.addEventListener('hashchange', () => takeToken() && location.reload())
  return {
    call: (id, method, input, onProgress) => post(`/api/${method}?call=${id}`, input, onProgress),
    cancel: (id) => post(`/calls/${id}/cancel`),
    pickFiles: () =>
      new Promise((resolve) => {
        const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true })
        input.onchange = input.oncancel = () => resolve(upload([...(input.files ?? [])]))
        input.click()
      }),
    watchDrops(handler) {
      const onDrop = ({ dataTransfer }: DragEvent) => {
        if (dataTransfer?.files.length) handler(upload([...dataTransfer.files]))
      }
      window.addEventListener('drop', onDrop)
      return () => window.removeEventListener('drop', onDrop)
    },
    saveFile({ name, data }) {
      const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]))
      Object.assign(document.createElement('a'), { href, download: name }).click()
      setTimeout(() => URL.revokeObjectURL(href), 60_000)
      return Promise.resolve(true)
    },
    copyText: (text) => navigator.clipboard.writeText(text),
  }
}

function connect(): Host {
  // Left alone, a dropped file or link replaces the whole page.
  for (const type of ['dragover', 'drop']) window.addEventListener(type, (event) => event.preventDefault())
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

/** Sets the language of later answers, failures and dialogs. */
export function setLanguage(lang: Language): void {
  language = lang
}

/** Lets the user choose files, and gives paths that previewImport and import can read. None means that she cancelled. */
export function pickFiles(): Promise<string[]> {
  return host.pickFiles()
}

/** Tells one handler of files dropped anywhere on the page, until the returned function is called. */
export function onFilesDropped(handler: DropHandler): () => void {
  return host.watchDrops(handler)
}

/** Saves a file that the service made. It gives false if the user cancelled. */
export function saveFile(file: SavedFile): Promise<boolean> {
  return host.saveFile(file)
}

export async function copyText(text: string): Promise<void> {
  await host.copyText(text)
}
