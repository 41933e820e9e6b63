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

const turnOf = (answer: Answer): Turn => ({ question: answer.question, answer })

/** The latest turns of one conversation. The backend keeps those that got an answer, and earlier ones are fetched when wanted. */
export class Thread {
  turns = $state.raw<Turn[]>([])
  loading = $state(false)
  hasEarlier = $state(false)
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

  /** False if no turn has a photo, as far as can be told without fetching any. */
  get mayHavePhotos() {
    return this.hasEarlier || this.turns.some(({ answer }) => answer?.photos?.length)
  }

  async hasPhotos() {
    return (await call('conversation', { name: this.name })).some(({ photos }) => photos?.length)
  }

  async load() {
    this.loading = true
    try {
      await this.showEarlier(turnsAtOpening)
    } finally {
      this.loading = false
    }
  }

  async showEarlier(count = turnsAtOnce) {
    await this.#fetchEarlier(count + 1, (answers) => Math.max(0, answers.length - count))
  }

  /** Goes back as far as the turn of a run. */
  async showFrom(trace: string) {
    if (this.turns.some(({ answer }) => answer?.trace_id === trace)) return
    await this.#fetchEarlier(undefined, (answers) => answers.findIndex(({ trace_id }) => trace_id === trace))
  }

  async #fetchEarlier(last: number | undefined, firstShown: (answers: Answer[]) => number) {
    const earliest = () => this.turns.find(({ answer }) => answer)?.answer?.trace_id
    const before = earliest()
    const answers = await call('conversation', { name: this.name, before, last })
    const first = firstShown(answers)
    if (first < 0 || before !== earliest()) return // a second click
    this.hasEarlier = first > 0
    this.turns = [...answers.slice(first).map(turnOf), ...this.turns]
  }

  async run(question: string, request: Request) {
    const full = this.turns.length >= turnsAtOnce
    if (full && this.turns[0]?.answer) this.hasEarlier = true
    this.turns = [...this.turns.slice(full ? 1 : 0), { question }]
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
      this.turns = this.turns.with(-1, { question: answer.question || question, answer })
    } catch (error) {
      const failure = { text: explain(error), stopped: wasStopped(error), request }
      this.turns = this.turns.with(-1, { question, failure })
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
