import { call, CallError } from '../api/transport'
import { t } from '../i18n/text.svelte'
import { feedback } from '../ui/feedback.svelte'

export const namesPhoto = (question: string) => /(?<![a-z])P\d+/i.test(question.normalize('NFKC'))

/**
 * Says whether pictures may go to the vision endpoint. The first time for an endpoint, the user is told what goes with
 * them, and asked. Where it takes work to know whether there are any, `hasAny` does it only then.
 */
export async function picturesMayGo(hasAny?: () => Promise<boolean>): Promise<boolean> {
  const { needed, endpoint, text = '' } = await call('pictureNotice', {})
  if (!needed || (hasAny && !(await hasAny()))) return true
  const agreed = await feedback.confirm({ title: t.photos.noticeTitle, text, action: t.photos.noticeAccept })
  if (agreed) await call('acceptPictureNotice', { endpoint })
  return agreed
}

/** The same, within work that a refusal stops. */
export async function clearPictures(hasAny?: () => Promise<boolean>) {
  if (!(await picturesMayGo(hasAny))) throw new CallError('common.stopped', t.photos.noticeRefused)
}
