import { resultOf, spoken, type Arrival, type Host, type Language, type Outcome, type SavedFile } from './host'
import type { MenuCommand, Progress } from './types'

/** The methods of Window in app/desktop. */
export interface Binding {
  Call<T>(id: string, language: Language, method: string, input: string): Promise<Outcome<T>>
  Cancel(id: string): Promise<void>
  PickFiles(language: Language): Promise<Outcome<string[] | null>>
  PickPictures(language: Language): Promise<Outcome<string[] | null>>
  PickDocument(language: Language): Promise<Outcome<string>>
  PickFolder(language: Language): Promise<Outcome<string>>
  PickBackup(language: Language): Promise<Outcome<string>>
  PickPlace(language: Language, title: string): Promise<Outcome<string>>
  Speak(language: Language): Promise<void>
  SaveFile(language: Language, file: SavedFile): Promise<Outcome<string>>
}

export interface WailsRuntime {
  EventsOn(name: 'menu', handler: (command: MenuCommand) => void): () => void
  EventsOn(name: string, handler: (ordinal: number, progress: Progress) => void): () => void
  OnFileDrop(handler: (x: number, y: number, paths: string[]) => void, useDropTarget: boolean): void
  OnFileDropOff(): void
  ClipboardSetText(text: string): Promise<boolean>
}

/** A cancelled dialog and a dropped link both give an empty path. */
function arrivalOf(given: string[] | string | null): Arrival | undefined {
  const paths = [given ?? []].flat().filter(Boolean)
  return paths.length > 0 ? () => Promise.resolve(paths) : undefined
}

const dialogs = { files: 'PickFiles', pictures: 'PickPictures', document: 'PickDocument', folder: 'PickFolder', backup: 'PickBackup' } as const

function encoded(file: File): Promise<SavedFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve({ name: file.name, data: (reader.result as string).replace(/^.*?,/, '') })
    reader.onerror = () => reject(reader.error ?? new Error(file.name))
    reader.readAsDataURL(file)
  })
}

export function desktop(binding: Binding, runtime: WailsRuntime): Host {
  return {
    call<T>(id: string, method: string, input: string, onProgress: (progress: Progress) => void) {
      let latest = 0
      const stopListening = runtime.EventsOn(`progress:${id}`, (ordinal, progress) => {
        if (ordinal < latest) return // events can overtake each other
        latest = ordinal
        onProgress(progress)
      })
      return binding.Call<T>(id, spoken.language, method, input).finally(stopListening)
    },
    cancel: (id) => binding.Cancel(id),
    async pick(wanted) {
      return arrivalOf(resultOf<string[] | string | null>(await binding[dialogs[wanted]](spoken.language)))
    },
    // They go through the binding, since a request with a file for a body ends the process on Linux.
    give: async (files) => ({ files: await Promise.all(files.map(encoded)) }),
    watchDrops(handler) {
      runtime.OnFileDrop((_x, _y, paths) => {
        const arrival = arrivalOf(paths)
        if (arrival) handler(arrival)
      }, false)
      return () => runtime.OnFileDropOff()
    },
    async saveFile(file) {
      const name = resultOf(await binding.SaveFile(spoken.language, file))
      return name ? { name } : undefined
    },
    copyText: (text) => runtime.ClipboardSetText(text),
    pickPlace: async (title) => resultOf(await binding.PickPlace(spoken.language, title)),
    onMenu: (handler) => runtime.EventsOn('menu', handler),
    speak: () => binding.Speak(spoken.language),
  }
}
