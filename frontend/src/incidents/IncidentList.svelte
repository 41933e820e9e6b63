<script lang="ts">
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import Register from '../shell/Register.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import type { Desk } from './desk.svelte'
  import LevelTag from './LevelTag.svelte'
  import { momentBeside } from './tasks'

  let { desk }: { desk: Desk } = $props()

  function find(request: { search: string; limit: number }, signal: AbortSignal) {
    void [desk.revision, preferences.language]
    return call('incidents', request, { signal })
  }
</script>

<Register
  words={t.incidents}
  label={t.incidents.history}
  {find}
  current={navigation.incident}
  titleOf={({ id, title }) => title || t.incidents.named(id)}
  onopen={(id) => (id ? navigation.showIncident(id) : (navigation.incident = undefined))}
>
  {#snippet details({ level, updated, approved })}
    <LevelTag {level} />
    <span class="grow quiet">{momentBeside(updated, workspace.info?.today ?? '')}</span>
    <span class={['quiet', { waiting: !approved }]}>{approved ? t.incidents.approved : t.incidents.unapproved}</span>
  {/snippet}
</Register>

<style>
  .waiting {
    color: var(--warning);
  }
</style>
