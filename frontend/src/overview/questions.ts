import type { Focus, Overview, SegmentState } from '../api/types'
import type { Metric } from '../i18n/overview.zh'
import { t } from '../i18n/text.svelte'
import { dayOf, metricsOf } from './describe'

/** The question behind each part of an overview. Its answer gives the same figures. */
export function questionsOf(overview: Overview, focus: Focus, today: string) {
  const { ask } = t.overview
  const tidy = (question: string) => question.replace(/ +/g, ' ').trim()
  const on = (day: string) => (day === today ? ask.today : ask.on(day))
  const place = focus.region ?? ''
  const day = on(focus.day ?? dayOf(overview.at ?? today))
  const when = focus.day ? day : ask.now
  const main = metricsOf(overview)[0] ?? 'speed'
  const eventDay = overview.events?.of_day
  const events = tidy(eventDay ? ask.events(place, on(eventDay)) : ask.unresolved(place))
  return {
    mean: (metric: Metric) => tidy(ask.mean(place, when, metric)),
    hourly: (metric: Metric) => tidy(ask.hourly(place, day, metric)),
    worst: tidy((overview.ranked_by === 'flow' ? ask.busiest : ask.worst)(place, when)),
    /** A diagnosis needs speeds, and a road that runs freely leaves nothing to explain. */
    segment: ({ id, grade }: SegmentState) =>
      grade && grade !== 'free' ? ask.why(id, when) : ask.hourly(id, day, main),
    faulty: tidy(ask.faulty(place, when)),
    detector: (id: string, since: string) => ask.hourly(id, on(dayOf(since)), main),
    events,
    open: eventDay ? events : tidy(ask.open(place)),
    event: ask.event,
  }
}

export type Questions = ReturnType<typeof questionsOf>
