<script lang="ts">
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { momentBeside } from '../incidents/tasks'
  import { navigation } from '../shell/navigation.svelte'
  import Register from '../shell/Register.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { drafts } from './drafts.svelte'

  /** The list is fetched again when the number of changes does. */
  let { changes }: { changes: number } = $props()

  function find(request: { search: string; limit: number }, signal: AbortSignal) {
    void [changes, navigation.report]
    return call('reports', request, { signal })
  }
</script>

<Register
  words={t.reports}
  label={t.reports.list}
  {find}
  current={navigation.report}
  titleOf={({ title }) => title}
  onopen={(id) => (id ? navigation.showReport(id) : (navigation.report = undefined))}
>
  {#snippet details({ id, version, updated, signed })}
    <span class="grow clip quiet">
      {t.reports.version(version)} · {momentBeside(updated, workspace.info?.today ?? '')}
    </span>
    {#if drafts.has(id)}
      <span class="tag warning">{t.reports.unsaved}</span>
    {:else}
      <span class={['tag', { success: signed }]}>{signed ? t.reports.signed : t.reports.draftShort}</span>
    {/if}
  {/snippet}
</Register>
