import type { Query } from '../api/types'

/** Records to show beside an answer. */
export interface Evidence {
  title: string
  /** Finds the query that lists them. */
  query: () => Promise<Query>
}

/** What a page lets the reader do with an answer. */
export interface AnswerActions {
  /** True while another question is being answered. */
  readonly busy: boolean
  ask(question: string): void
  /** Changes a chip to these values, or removes it if there are none. The label words that for the wait. */
  refine(query: Query, chip: string, values: string[], label: string): void
  show(evidence: Evidence): void
}
