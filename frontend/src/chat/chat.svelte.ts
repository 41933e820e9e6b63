import type { AnswerActions, Evidence, Refinement } from '../answer/actions'
import { call } from '../api/transport'
import type { Conversation, FoundTurn, Photo } from '../api/types'
import { importer } from '../import/importer.svelte'
import { namesPhoto, picturesMayGo } from '../photos/notice'
import { navigation } from '../shell/navigation.svelte'
import { preferences } from '../shell/preferences.svelte'
import { workspace } from '../shell/workspace.svelte'
import { attempt } from '../ui/feedback.svelte'
import { pictures } from './pictures.svelte'
import { Thread, type Turn } from './thread.svelte'

/** The Chat page's state, which outlives a visit to another page. */
class Chat implements AnswerActions {
  conversations = $state.raw<Conversation[]>([])
  thread = $state.raw(new Thread())
  evidence = $state.raw<Evidence>()
  draft = $state('')
  /** The run of the turn that was picked from a search. */
  sought = $state.raw<{ id: string }>()
  /** True while the search box is to get the focus. */
  seeking = $state(false)
  /** The dataset that the user narrowed questions to, while it exists. */
  #dataset = $state('')
  /** Where the tab remembers the open conversation of this workspace, for a reload. */
  #memory = ''

  get busy() {
    return this.thread.running || this.thread.loading
  }

  get dataset() {
    const { datasets } = workspace
    return datasets.length > 1 && datasets.some(({ name }) => name === this.#dataset) ? this.#dataset : ''
  }

  set dataset(name: string) {
    this.#dataset = name
  }

  /** Starts over in the workspace of this folder. */
  async enter(folder: string) {
    this.#memory = `conversation:${folder}`
    const remembered = sessionStorage.getItem(this.#memory)
    this.conversations = []
    this.#dataset = ''
    pictures.list = []
    this.#show(new Thread())
    await this.#list()
    if (remembered && this.thread.turns.length === 0 && this.conversations.some(({ name }) => name === remembered)) {
      await this.#load(remembered)
    }
  }

  /** Opens a conversation, or with no name a new one. */
  async open(name?: string) {
    importer.dismiss()
    if (name === undefined) this.#show(new Thread())
    else if (name !== this.thread.name) await this.#load(name)
  }

  seek() {
    this.evidence = undefined // on a small screen it takes the list's place
    this.seeking = true
  }

  async openAt({ conversation, trace_id }: FoundTurn) {
    await this.open(conversation)
    await attempt(() => this.thread.showFrom(trace_id))
    this.sought = { id: trace_id }
  }

  /** Asks a question, and says whether it went: one that may be of photos waits for the notice on pictures. */
  async ask(query: string, dataset = this.dataset, photos: string[] = []): Promise<boolean> {
    const ofPhotos = photos.length > 0 || namesPhoto(query)
    let mayGo = !ofPhotos && !this.thread.mayHavePhotos
    if (!mayGo) await attempt(async () => (mayGo = await picturesMayGo(async () => ofPhotos || this.thread.hasPhotos())))
    if (!mayGo || this.busy) return false
    const request = { query, conversation: this.thread.name, dataset, photos, by: preferences.user }
    void this.#run(query, (options) => call('ask', request, options))
    return true
  }

  /** Opens a new conversation, with a photo that waits for its question. */
  askAbout(photo: Photo) {
    this.#show(new Thread())
    pictures.list = [photo]
    navigation.page = 'chat'
  }

  /** Asks from another page, in a new conversation, so that nothing said before narrows the question. */
  askAfresh(query: string) {
    this.#show(new Thread())
    void this.ask(query, '')
    navigation.page = 'chat'
  }

  refine(change: Refinement, label: string) {
    const request = { conversation: this.thread.name, ...change }
    void this.#run(label, (options) => call('refine', request, options))
  }

  retry(turn: Turn) {
    if (!turn.failure || this.busy) return
    this.thread.turns = this.thread.turns.filter((other) => other !== turn)
    void this.#run(turn.question, turn.failure.request)
  }

  show(evidence: Evidence) {
    this.evidence = evidence
  }

  async rename(name: string, title: string) {
    await attempt(() => call('renameConversation', { name, title }))
    await this.#list()
  }

  async delete(name: string) {
    const deleted = await attempt(() => call('deleteConversation', { name }))
    if (deleted && name === this.thread.name) this.#show(new Thread())
    await this.#list()
  }

  async #run(...turn: Parameters<Thread['run']>) {
    if (this.busy) return
    importer.dismiss()
    this.sought = undefined
    await this.thread.run(...turn)
    await this.#list()
  }

  async #load(name: string) {
    const thread = new Thread(name)
    this.#show(thread)
    await attempt(() => thread.load())
  }

  #show(thread: Thread) {
    this.thread = thread
    this.evidence = this.sought = undefined
    sessionStorage.setItem(this.#memory, thread.name)
  }

  async #list() {
    await attempt(async () => (this.conversations = await call('conversations', {})))
  }
}

export const chat = new Chat()
