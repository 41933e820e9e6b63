import { call, type CallOptions } from '../api/transport'
import type { Answer, Finished, Progress } from '../api/types'
import { explain, wasStopped } from '../ui/feedback.svelte'

type Request = (options: CallOptions) => Promise<Answer>

/** A question and what became of it. With neither an answer nor a failure, it is still running. */
export interface Turn {
  question: string
  answer?: Answer
  failure?: { text: string; stopped: boolean; request: Request }
}

const turnsAtOnce = 12
/** A conversation opens at its last turn, so drawing many more would only keep the reader waiting. */
const turnsAtOpening = 4

/** The turns of one conversation. The backend keeps those that got an answer. */
export class Thread {
  turns = $state.raw<Turn[]>([])
  loading = $state(false)
  /** How many of the latest turns are on the page. The rest wait, so that a long conversation opens at once. */
  shown = $state(turnsAtOnce)
  /** As much of a model's wording for the running turn as has been verified. */
  wording = $state('')
  /** What the running turn's long work is doing, such as a simulation. */
  progress = $state.raw<Progress>()
  /** The agents of the incident pipeline that the running turn has been through. */
  finished = $state.raw<Finished[]>([])
  #running = $state.raw<AbortController>()

  /** With no name it is a new conversation, which the backend makes on its first question. */
  constructor(readonly name = `chat-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`) {}

  get running() {
    return this.#running !== undefined
  }

  get hasPhotos() {
    return this.turns.some(({ answer }) => answer?.photos?.length)
  }

  showEarlier() {
    this.shown += turnsAtOnce
  }

  async load() {
    this.loading = true
    try {
      const answers = await call('conversation', { name: this.name })
      this.shown = turnsAtOpening
      this.turns = answers.map((answer) => ({ question: answer.question, answer }))
    } finally {
      this.loading = false
    }
  }

  async run(question: string, request: Request) {
    const earlier = this.turns
    this.turns = [...earlier, { question }]
    if (this.shown < turnsAtOnce) this.shown++
    this.#running = new AbortController()
    try {
      const answer = await request({
        signal: this.#running.signal,
        onProgress: (progress) => {
          if (progress.finished) this.finished = [...this.finished, progress.finished]
          else if (progress.stage) this.progress = progress
          else this.wording = progress.text ?? ''
        },
      })
      this.turns = [...earlier, { question: answer.question || question, answer }]
    } catch (error) {
      this.turns = [...earlier, { question, failure: { text: explain(error), stopped: wasStopped(error), request } }]
    }
    this.#running = undefined
    this.wording = ''
    this.progress = undefined
    this.finished = []
  }

  stop() {
    this.#running?.abort()
  }
}
