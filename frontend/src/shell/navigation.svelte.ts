export const pageNames = ['chat', 'data'] as const
export type Page = (typeof pageNames)[number]

/** Where the user is. The page survives a reload. */
class Navigation {
  #page = $state<Page>(pageNames.find((name) => name === sessionStorage.getItem('page')) ?? 'chat')
  /** What the Data page shows: a tool, or else the dataset of this name, or else the first. */
  data = $state.raw<{ tool?: 'words' | 'sql'; dataset?: string }>({})

  get page() {
    return this.#page
  }

  set page(page: Page) {
    this.#page = page
    sessionStorage.setItem('page', page)
  }

  showDataset(dataset: string) {
    this.data = { dataset }
    this.page = 'data'
  }
}

export const navigation = new Navigation()
