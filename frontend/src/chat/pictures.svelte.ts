import { call, type Given } from '../api/transport'
import type { Photo } from '../api/types'
import { t } from '../i18n/text.svelte'
import { attempt, feedback } from '../ui/feedback.svelte'

/** The most photos that go with one question. More are a queue for the Photos page. */
const most = 20

/** The photos that will go with the next question. They are in the album already, and so have ids and thumbnails. */
class Pictures {
  list = $state.raw<Photo[]>([])
  /** How many drops or pastes are still on their way. */
  arriving = $state(0)
  /** Those that came into the album for this question alone. */
  #fresh = new WeakSet<Photo>()

  hasRoomFor({ paths = [], files = [] }: Given) {
    return this.list.length + paths.length + files.length <= most
  }

  async add(given: Given) {
    this.arriving++
    await attempt(async () => {
      const { photos, known, failed } = await call('addPhotos', given)
      if (known === 0) for (const photo of photos) this.#fresh.add(photo)
      this.list = [...this.list, ...photos.filter(({ id }) => !this.list.some((held) => held.id === id))]
      if (failed.length > 0)
        feedback.tell(failed.map(({ name, text }) => t.common.labelled(name, text)).join(' '), true)
    })
    this.arriving--
  }

  /** A picture that was pasted by mistake leaves the album too, where the queue would send it to the vision model. */
  async remove(photo: Photo) {
    this.list = this.list.filter((other) => other !== photo)
    if (!this.#fresh.has(photo)) return
    await attempt(async () => {
      const { study } = await call('photo', { id: photo.id })
      if (!study.assessment && !study.photo.case) await call('removePhoto', { id: photo.id })
    })
  }
}

export const pictures = new Pictures()
