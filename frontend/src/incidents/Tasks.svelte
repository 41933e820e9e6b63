<!-- @component The tasks by department, in the order in which to call, with their approval and what became of each. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import Download from '@lucide/svelte/icons/download'
  import { call } from '../api/transport'
  import type { MarkKind } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import { attempt, copy, save } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Approval from './Approval.svelte'
  import NameDialog from './NameDialog.svelte'
  import Part from './Part.svelte'
  import Task from './Task.svelte'
  import { standingOf } from './tasks'
  import type { View } from './view'
  import WordOrder from './WordOrder.svelte'

  let { view }: { view: View } = $props()

  const { it } = $derived(view)
  const standings = $derived(
    it.actions.map(({ id }) => standingOf(view.file, it.version, id)).filter(({ outdated }) => !outdated),
  )
  const done = $derived(standings.filter(({ done }) => done).length)
  const passed = $derived(standings.filter(({ done, passed }) => passed && !done).length)
  const released = $derived(view.latest && view.approval)
  /** A mark that waits for the user's name. */
  let unsigned = $state.raw<{ kind: MarkKind; task?: string }>()

  async function mark(kind: MarkKind, task?: string, by = preferences.user) {
    unsigned = by ? undefined : { kind, task }
    if (!by) return
    await attempt(() => call('markIncident', { id: it.id, version: it.version, kind, task, by }))
    view.intake.desk.revision++
  }

  const orders = (department?: string) => call('incidentOrders', { id: it.id, version: it.version, department })
  const copyOrders = (department?: string) => attempt(async () => copy((await orders(department)).text))
  const exportOrders = (department?: string) => attempt(async () => save((await orders(department)).file))
</script>

<Part name="tasks" title={t.incidents.tasks} note={t.incidents.tally(it.actions.length, passed, done)}>
  {#snippet tools()}
    {#if view.latest}<WordOrder id={it.id} approved={Boolean(view.approval)} />{/if}
  {/snippet}
  <Approval {view} onapprove={(by) => mark('approved', undefined, by)}>
    <button type="button" class="button" onclick={() => copyOrders()}><Copy size={14} />{t.incidents.copyAll}</button>
    <button type="button" class="button" onclick={() => exportOrders()}>
      <Download size={14} />{t.incidents.exportAll}
    </button>
  </Approval>
  <div class="departments">
    {#each it.dispatch as { department_id, department, channel, actions } (department_id)}
      <section aria-label={department} data-part="tasks-{department_id}" tabindex="-1">
        <header>
          <h3>{department}</h3>
          <p class="quiet">{channel}</p>
          {#if released}
            <div class="orders">
              <IconButton
                icon={Copy}
                label={t.incidents.copyOne(department)}
                onclick={() => copyOrders(department_id)}
              />
              <IconButton
                icon={Download}
                label={t.incidents.exportOne(department)}
                onclick={() => exportOrders(department_id)}
              />
            </div>
          {/if}
        </header>
        <ul class="unmarked">
          {#each actions as action (action.id)}<Task {view} {action} onmark={(kind) => mark(kind, action.id)} />{/each}
        </ul>
      </section>
    {/each}
  </div>
</Part>

{#if unsigned}
  {const { kind, task } = $derived(unsigned)}
  <NameDialog onnamed={() => mark(kind, task)} onclose={() => (unsigned = undefined)} />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 150px minmax(0, 1fr);
    gap: 0 12px;
    padding: 10px 0;
    border-bottom: 1px solid var(--line);
  }

  header {
    padding-left: 8px;
  }

  .orders {
    display: flex;
    margin: 0 0 -6px -7px;
  }

  ul {
    display: grid;
    align-content: start;
    gap: 12px;
  }

  @container (width < 820px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }

    header {
      display: flex;
      align-items: center;
      gap: 8px;
      padding: 0 0 6px;
    }

    .orders {
      margin: 0;
    }
  }
</style>
