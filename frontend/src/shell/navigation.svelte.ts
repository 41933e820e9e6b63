import type { Focus, ModelRole } from '../api/types'

export const pageNames = [
  'chat',
  'photos',
  'network',
  'incidents',
  'reports',
  'data',
  'knowledge',
  'skills',
  'traces',
  'evals',
  'settings',
] as const
export type Page = (typeof pageNames)[number]

/** Where the user is. The page survives a reload. */
class Navigation {
  #page = $state<Page>(pageNames.find((name) => name === sessionStorage.getItem('page')) ?? 'chat')
  /** The region and the day that the Overview page shows. */
  focus = $state.raw<Focus>({})
  /** What the Data page shows: a tool, or else the dataset of this name, or else the first. */
  data = $state.raw<{ tool?: 'words' | 'sql' | 'templates'; dataset?: string }>({})
  /** What the Knowledge page shows: a view, or a document opened from it. */
  knowledge = $state.raw<{ view: 'documents' | 'guides' | 'search' | 'terms'; document?: number }>({
    view: 'documents',
  })
  /** What the Settings page shows: a model or the workspace, or else its overview. */
  settings = $state<ModelRole | 'workspace'>()
  /** The dialog of the menus that is open. */
  dialog = $state<'workspaces' | 'restore' | 'guide' | 'shortcuts' | 'about'>()
  /** The ids of the photo, the incident, the report and the run that their pages show. */
  photo = $state<string>()
  report = $state<string>()
  incident = $state<string>()
  trace = $state<string>()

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

  showDocuments() {
    this.knowledge = { view: 'documents' }
    this.page = 'knowledge'
  }

  showPhoto(id: string) {
    this.photo = id
    this.page = 'photos'
  }

  showReport(id: string) {
    this.report = id
    this.page = 'reports'
  }

  showIncident(id: string) {
    this.incident = id
    this.page = 'incidents'
  }

  showTrace(id: string) {
    this.trace = id
    this.page = 'traces'
  }

  showWorkspace() {
    this.settings = 'workspace'
    this.page = 'settings'
  }

  /** Forgets the places that belong to one workspace. */
  leaveWorkspace() {
    this.focus = {}
    this.knowledge = { view: this.knowledge.view }
    this.photo = this.report = this.incident = this.trace = undefined
  }

  showModel(role: ModelRole) {
    this.settings = role
    this.page = 'settings'
  }
}

export const navigation = new Navigation()
