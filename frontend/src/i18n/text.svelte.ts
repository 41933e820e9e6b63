import { en } from './en'
import { zh, type Catalogue } from './zh'

const catalogues = { zh, en }
export type Language = keyof typeof catalogues

/** The page's words in the current language. Whatever reads them follows a switch. */
export const t: Catalogue = $state({ ...zh })

export function speak(language: Language): void {
  Object.assign(t, catalogues[language])
}
