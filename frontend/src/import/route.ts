import type { PictureFolder } from '../api/types'
import type { Page } from '../shell/navigation.svelte'

const table = /\.(xls[xm]?|et|ods|csv|tsv)$/i
const text = /\.txt$/i
const picture = /\.(jpe?g|jfif|png|webp|hei[cf]|gif|bmp|tiff?)$/i

export const isPicture = (path: string) => picture.test(path)

/** Whether a text file that comes to this page is a table. */
export const takesTables = (page: Page | undefined) => page === 'data' || page === 'network'

export interface Routed {
  tables: string[]
  pictures: string[]
  documents: string[]
  /** How many files of the folders of pictures go nowhere. */
  left: number
}

/**
 * Parts tables and pictures from the rest, which goes to the knowledge base: that walks folders, and says why it passes
 * over a file. A text file can be a table or a document, so the page that it came to decides. A folder with pictures
 * gives up its documents too, except on the Photos page, where they are a case's papers and no regulations.
 */
export function route(paths: string[], folders: PictureFolder[], page: Page | undefined): Routed {
  const routed: Routed = { tables: [], pictures: [], documents: [], left: 0 }
  for (const path of paths) {
    const folder = folders.find((folder) => folder.path === path)
    if (folder || isPicture(path)) routed.pictures.push(path)
    else if (table.test(path) || (takesTables(page) && text.test(path))) routed.tables.push(path)
    else routed.documents.push(path)
    if (folder && page !== 'photos') routed.documents.push(...folder.documents)
    if (folder) routed.left += folder.others + (page === 'photos' ? folder.documents.length : 0)
  }
  return routed
}
