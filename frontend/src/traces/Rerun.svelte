<!-- @component Runs a run again with other skills or another model, and shows the two side by side. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import { call } from '../api/transport'
  import type { Timeline } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { mayShowPictures } from '../incidents/attachments.svelte'
  import { clearPictures } from '../photos/notice'
  import SkillSelect from '../skills/SkillSelect.svelte'
  import { attempt, wasStopped } from '../ui/feedback.svelte'
  import Working from '../ui/Working.svelte'
  import Comparison from './Comparison.svelte'
  import ModelSelect from './ModelSelect.svelte'

  /** `rerun` is the id of the latest new run. */
  let { run, rerun = $bindable() }: { run: Timeline; rerun?: string } = $props()

  const picked = $state<Record<string, string | undefined>>({})
  let model = $state<string>()
  let running = $state.raw<AbortController>()

  // Until there is a new run, one that is itself a rerun stands beside its original.
  const pair = $derived(
    rerun ? { before: run.id, after: rerun } : run.rerun_of ? { before: run.rerun_of, after: run.id } : undefined,
  )

  async function start() {
    const skills = run.skills.map(({ agent, name }) => picked[agent] ?? name)
    running = new AbortController()
    try {
      const { photos, incident } = run.answer
      if (photos?.length || incident?.reports.some(({ file }) => file && mayShowPictures(file))) await clearPictures()
      rerun = (await call('rerun', { id: run.id, skills, model, no_model: model === '' }, { signal: running.signal }))
        .trace_id
    } catch (error) {
      if (!wasStopped(error)) throw error
    } finally {
      running = undefined
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (!running) void attempt(start)
  }

  $effect(() => () => running?.abort())
</script>

<form class="card stack" {onsubmit}>
  <div class="choices">
    {#each run.skills as { agent, label, name } (agent)}
      <div class="choice">
        <span class="quiet">{label}</span>
        <SkillSelect
          {agent}
          disabled={Boolean(running)}
          bind:name={() => picked[agent] ?? name, (value) => (picked[agent] = value)}
        />
      </div>
    {/each}
    <div class="choice">
      <span class="quiet">{t.traces.model}</span>
      <ModelSelect bind:name={model} disabled={Boolean(running)} />
    </div>
  </div>
  <div class="row">
    <p class="grow quiet">{t.traces.rerunText}</p>
    {#if running}
      <Working text={t.traces.running} />
      <button type="button" class="button" onclick={() => running?.abort()}>{t.common.stop}</button>
    {/if}
    <button type="submit" class="button primary" aria-disabled={Boolean(running)}>
      <Play size={14} />{t.traces.run}
    </button>
  </div>
</form>
{#if pair}<Comparison {pair} names={[t.traces.before, t.traces.after]} />{/if}

<style>
  form {
    gap: 10px;
    padding-block: 10px 12px;
    background: var(--sunken);
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    gap: 6px 16px;
  }

  .choice {
    display: flex;
    flex-direction: column;
    gap: 3px;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
  }
</style>
