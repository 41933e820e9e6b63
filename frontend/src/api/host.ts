import type { Failure, MenuCommand, Progress } from './types'

/** A failed call. Its message is fit to show, in the language that was set. */
export class CallError extends Error {
  readonly code: string

  constructor(code: string, message: string) {
    super(message)
    this.name = 'CallError'
    this.code = code
  }
}

export type Language = 'zh' | 'en'
export type Outcome<T> = { result: T; failure?: undefined } | { failure: Failure }

/** Files and folders that the user gave. It yields paths that the service can read, which in a browser takes an upload. */
export type Arrival = (signal: AbortSignal) => Promise<string[]>

/** What a dialog asks for: any files, pictures, one document, one folder, or a backup. */
export type Wanted = 'files' | 'pictures' | 'document' | 'folder' | 'backup'

/** A file to save. Its data is base64. */
export interface SavedFile {
  name: string
  data: string
}

/** Files as a method takes them: by their paths, or whole. */
export interface Given {
  paths?: string[]
  files?: SavedFile[]
}

/** What the window and the server each provide. */
export interface Host {
  call<T>(id: string, method: string, input: string, onProgress: (progress: Progress) => void): Promise<Outcome<T>>
  cancel(id: string): Promise<unknown>
  pick(wanted: Wanted): Promise<Arrival | undefined>
  give(files: File[], signal: AbortSignal): Promise<Given>
  watchDrops(handler: (arrival: Arrival) => void): () => void
  saveFile(file: SavedFile): Promise<{ name?: string } | undefined>
  copyText(text: string): Promise<unknown>
  /** The rest only the window has. */
  pickPlace?: (title: string) => Promise<string>
  onMenu?: (handler: (command: MenuCommand) => void) => () => void
  speak?: () => Promise<void>
}

/** The language of answers, failures and dialogs. */
export const spoken: { language: Language } = { language: 'zh' }

export function resultOf<T>(outcome: Outcome<T>): T {
  if (outcome.failure) throw new CallError(outcome.failure.code, outcome.failure.text)
  return outcome.result
}

