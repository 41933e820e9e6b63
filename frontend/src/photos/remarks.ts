import type { Answer, Study } from '../api/types'
import { plainText } from '../ui/markdown'

/** Whether an answer is of photos and nothing else, so that their cards can stand for its text. */
export const onlyPhotos = ({ status, photos, intents }: Answer) =>
  status === 'answered' && !!photos?.length && intents.every((intent) => intent.startsWith('image_'))

const heading = /^\*\*[^*]+\*\*$/

/** The paragraphs of an answer that its photos' cards do not show: how the search went, and whatever qualifies it. */
export function remarksOf(text: string, studies: Study[]): string[] {
  const ids = studies.map(({ photo }) => photo.id)
  const shown = studies.flatMap(({ assessment, features, reused = [] }) => [
    assessment?.conclusion.sentence,
    assessment?.conclusion.referral,
    assessment?.earlier?.sentence,
    assessment?.presumed,
    assessment?.unseen,
    features?.setting,
    ...reused.map(({ photo }) => photo.id).filter((id) => !ids.includes(id)),
  ])
  const paragraphs = text.split('\n\n')
  const opensPart = (at: number) => heading.test(paragraphs[at] ?? '') && paragraphs[at + 1]?.startsWith('- ')
  const repeats = (line: string) => shown.some((words) => words && plainText(line).includes(words))
  return paragraphs
    .filter((_, at) => !opensPart(at) && !opensPart(at - 1))
    .map((paragraph) =>
      paragraph
        .split('\n')
        .filter((line) => !repeats(line))
        .join('\n'),
    )
    .filter(Boolean)
}
