<script lang="ts">
  import { call } from '../api/transport'
  import type { Timeline } from '../api/types'
  import { preferences } from '../shell/preferences.svelte'
  import TimelineView from '../traces/TimelineView.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'

  let { id }: { id: string } = $props()

  const timeline = new Resource(() => (void preferences.language, call('timeline', { id }).then(withoutCards)))

  /** A card opens the workspace's photo, incident or report of that id, and a case's are not the workspace's. */
  function withoutCards(run: Timeline): Timeline {
    return { ...run, answer: { ...run.answer, photos: undefined, incident: undefined, report: undefined } }
  }
</script>

<div class={timeline.value ? 'fill' : 'sheet'}>
  <Loaded resource={timeline}>
    {#snippet children(run)}<TimelineView {run} />{/snippet}
  </Loaded>
</div>
