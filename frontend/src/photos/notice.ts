import { call } from '../api/transport'
import { t } from '../i18n/text.svelte'
import { feedback } from '../ui/feedback.svelte'

/** Says whether pictures may go to the vision endpoint. The first time for an endpoint, the user is told what goes with them, and asked. */
export async function picturesMayGo(): Promise<boolean> {
  const { needed, endpoint, text = '' } = await call('pictureNotice', {})
  if (!needed) return true
  const agreed = await feedback.confirm({ title: t.photos.noticeTitle, text, action: t.photos.noticeAccept })
  if (agreed) await call('acceptPictureNotice', { endpoint })
  return agreed
}
