import type { EvalMeasure, EvalScore, Result, Run } from '../api/types'
import { t } from '../i18n/text.svelte'
import { formatNumber as n } from '../table/number'
import { duration } from '../ui/duration'

export const rate = ({ count, of }: EvalScore) => (of ? `${((100 * count) / of).toFixed(1)}%` : t.evals.notApplicable)

export const fraction = ({ count, of }: EvalScore) => `${n(count)}/${n(of)}`

/** The scores of the work's parts, and those of the answers. */
export function split(scores: EvalScore[]): [EvalScore[], EvalScore[]] {
  const at = scores.findIndex(({ measure }) => measure === 'right')
  return [scores.slice(0, at), scores.slice(at)]
}

/** Whether a case is one of those that a measure's tile stands for: its faults, or for right, the right ones. */
export function counts(result: Result, measure: EvalMeasure): boolean {
  return measure in t.evals.outcomes
    ? result.outcome === measure
    : Boolean(result.misses?.some((miss) => miss.measure === measure))
}

export function costs(run: Run): [label: string, value: string][] {
  return [
    [t.evals.elapsed, duration(run.elapsed_ms)],
    [t.evals.median, duration(run.median_ms)],
    [t.evals.p95, duration(run.p95_ms)],
    [t.evals.modelCalls, n(run.model_calls)],
    [t.evals.promptTokens, n(run.prompt_tokens)],
    [t.evals.completionTokens, n(run.completion_tokens)],
  ]
}

const gravity: EvalMeasure[] = ['wrong', 'failed', 'false_refusal', 'asked', 'right']

export const worstFirst = (results: Result[]) =>
  results.toSorted((a, b) => gravity.indexOf(a.outcome) - gravity.indexOf(b.outcome))
