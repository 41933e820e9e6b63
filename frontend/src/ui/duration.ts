import { t } from '../i18n/text.svelte'

export function duration(milliseconds: number): string {
  return milliseconds < 1000
    ? t.answer.milliseconds(Math.ceil(milliseconds))
    : t.answer.seconds(Math.round(milliseconds / 100) / 10)
}
