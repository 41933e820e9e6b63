import { CallError, resultOf, spoken, type Arrival, type Host, type Outcome, type Wanted } from './host'
import type { Failure, Progress } from './types'

// The backend words every other failure. These it never sees.
const failures = {
  'transport.unreachable': {
    zh: '连接不上路证的服务。请确认它仍在运行，然后刷新页面，查看刚才的操作是否已完成。',
    en: 'Luzheng cannot be reached. Check that it is still running, then reload to see whether the last action finished.',
  },
  'common.stopped': { zh: '已停止，没有改动任何数据。', en: 'Stopped. Nothing was changed.' },
}
const failure = (code: keyof typeof failures) => new CallError(code, failures[code][spoken.language])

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
async function post<T>(path: string, init?: RequestInit, onProgress?: (progress: Progress) => void): Promise<Outcome<T>> {
  const token = encodeURIComponent(sessionStorage.getItem('token') ?? '')
  const headers = { Authorization: `Bearer ${token}`, 'Accept-Language': spoken.language }
  let last: unknown
  try {
    const response = await fetch(path, { method: 'POST', headers, ...init })
    for await (const line of linesOf(response.body!)) {
      const event = JSON.parse(line) as { progress?: Progress }
      if (event.progress) onProgress?.(event.progress)
      else last = event
    }
    if (last) return response.ok ? (last as Outcome<T>) : { failure: last as Failure }
  } catch (cause) {
    if (init?.signal?.aborted) throw failure('common.stopped')
    console.warn(cause)
  }
  throw failure('transport.unreachable')
}

/** A file with its name, which within a folder is a path from that folder's own name. */
type Named = [name: string, file: File]

/** Uploads files, and gives one path for each that stands alone and one for each folder. */
async function upload(files: Iterable<Named> | AsyncIterable<Named>, signal: AbortSignal): Promise<string[]> {
  const paths = new Map<string | File, string>()
  for await (const [name, file] of files) {
    const top = name.includes('/') ? name.slice(0, name.indexOf('/')) : file
    const query = new URLSearchParams({ name, into: paths.get(top) ?? '' })
    paths.set(top, resultOf(await post<string>(`/uploads?${query}`, { body: file, signal })))
  }
  return [...paths.values()]
}

async function* filesUnder(entries: (FileSystemEntry | File)[]): AsyncGenerator<Named> {
  for (const entry of entries) {
    if (entry instanceof File) {
      yield [entry.name, entry]
    } else if (entry.isFile) {
      yield [entry.fullPath.slice(1), await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))]
    } else {
      // A folder is listed a batch at a time.
      const reader = (entry as FileSystemDirectoryEntry).createReader()
      const next = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle))
      for (let batch = await next(); batch.length > 0; batch = await next()) yield* filesUnder(batch)
    }
  }
}

async function pick(wanted: Wanted): Promise<Arrival | undefined> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    hidden: true,
    multiple: wanted === 'files' || wanted === 'pictures',
    accept: wanted === 'pictures' ? 'image/*,.heic,.heif' : wanted === 'backup' ? '.zip' : '',
    webkitdirectory: wanted === 'folder',
  })
  document.body.append(input) // outside the document it can be collected while its dialog is open
  await new Promise((closed) => {
    input.onchange = input.oncancel = closed
    input.click()
  })
  input.remove()
  const files = [...(input.files ?? [])].map((file): Named => [file.webkitRelativePath || file.name, file])
  return files.length > 0 ? (signal) => upload(files, signal) : undefined
}

export function browser(): Host {
  takeToken()
  // Pasting a new address into the same tab changes the fragment alone, and loads nothing.
  window.addEventListener('hashchange', () => takeToken() && location.reload())
  return {
    call: (id, method, input, onProgress) => post(`/api/${method}?call=${id}`, { body: input }, onProgress),
    cancel: (id) => post(`/calls/${id}/cancel`),
    pick,
    give: async (files, signal) => ({ paths: await upload(files.map((file): Named => [file.name, file]), signal) }),
    watchDrops(handler) {
      const onDrop = ({ dataTransfer }: DragEvent) => {
        // The items are gone once this event has been handled.
        const entries = [...(dataTransfer?.items ?? [])].flatMap<FileSystemEntry | File>((item) => {
          const entry = item.webkitGetAsEntry()
          return entry?.isDirectory ? entry : (item.getAsFile() ?? [])
        })
        if (entries.length > 0) handler((signal) => upload(filesUnder(entries), signal))
      }
      window.addEventListener('drop', onDrop)
      return () => window.removeEventListener('drop', onDrop)
    },
    saveFile({ name, data }) {
      const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]))
      Object.assign(document.createElement('a'), { href, download: name }).click()
      setTimeout(() => URL.revokeObjectURL(href), 60_000)
      return Promise.resolve({})
    },
    copyText: (text) => navigator.clipboard.writeText(text),
  }
}

