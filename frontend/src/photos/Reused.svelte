<!-- @component Warns that a photo looks the same as one in another case. -->
<script lang="ts">
  import type { Likeness } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import Notice from '../ui/Notice.svelte'

  let { reused = [] }: { reused?: Likeness[] } = $props()
</script>

{#each reused as { photo } (photo.id)}
  <Notice warning text={t.photos.reused(photo.id, photo.case)}>
    <button type="button" class="link" onclick={() => navigation.showPhoto(photo.id)}>{t.photos.open(photo.id)}</button>
  </Notice>
{/each}
