<!-- @component The choice of cases, skills and model for a run. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import Play from '@lucide/svelte/icons/play'
  import { SvelteSet } from 'svelte/reactivity'
  import type { EvalSummary } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { shelf } from '../skills/shelf.svelte'
  import SkillSelect from '../skills/SkillSelect.svelte'
  import ModelSelect from '../traces/ModelSelect.svelte'
  import { copy } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Notice from '../ui/Notice.svelte'
  import { runner } from './runner.svelte'

  let { summary }: { summary: EvalSummary } = $props()

  shelf.follow()
  const slots = $derived(shelf.value?.slots.filter(({ agent }) => shelf.choices(agent).length > 1) ?? [])
  const skills = $state<Record<string, string | undefined>>({})
  let model = $state<string>()

  const shipped = $derived(summary.groups.filter(({ name }) => name !== 'own'))
  const own = $derived(summary.own.map(({ id, question }) => ({ name: id, label: question, cases: 1 })))
  const unticked = new SvelteSet<string>()
  const ticked = (choices: typeof own) => choices.filter(({ name }) => !unticked.has(name))
  const count = $derived(ticked([...shipped, ...own]).reduce((sum, { cases }) => sum + cases, 0))

  function tick(choices: typeof own, on: boolean) {
    for (const { name } of choices) unticked[on ? 'delete' : 'add'](name)
  }

  /** Names what is ticked, by one name if that is all of them. */
  function names(choices: typeof own, all: string) {
    const chosen = ticked(choices).map(({ name }) => name)
    return chosen.length > 0 && chosen.length === choices.length ? [all] : chosen
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const everything = [...shipped, ...own].every(({ name }) => !unticked.has(name))
    void runner.run({
      cases: everything ? [] : [...names(shipped, 'shipped'), ...names(own, 'own')],
      skills: slots.flatMap(({ agent }) => skills[agent] ?? []),
      model,
      no_model: model === '',
    })
  }
</script>

{#snippet choose(title: string, text: string, choices: typeof own, counted: boolean)}
  <div role="group" aria-label={title} class="stack">
    <div>
      <div class="row">
        <h2 class="grow">{title}</h2>
        {#if choices.length > 0}
          <button type="button" class="button ghost" onclick={() => tick(choices, true)}>{t.evals.all}</button>
          <button type="button" class="button ghost" onclick={() => tick(choices, false)}>{t.evals.none}</button>
        {/if}
      </div>
      <p class="quiet">{text}</p>
    </div>
    {#if choices.length > 0}
      <div class={['choices', { wide: !counted }]}>
        {#each choices as choice (choice.name)}
          <label class="row" title={choice.name}>
            <input type="checkbox" bind:checked={() => !unticked.has(choice.name), (on) => tick([choice], on)} />
            <span class="clip">{choice.label}</span>
            {#if counted}<span class="quiet count">{choice.cases}</span>{/if}
          </label>
        {/each}
      </div>
    {/if}
  </div>
{/snippet}

<form class="sheet" {onsubmit}>
  <div class="row">
    <p class="grow intro">{t.evals.intro}</p>
    <button type="submit" class="button primary" disabled={runner.running || count === 0}>
      <Play size={14} />{t.evals.run(count)}
    </button>
  </div>

  <div class="card">{@render choose(t.evals.shipped, t.evals.shippedText, shipped, true)}</div>
  <div class="card stack">
    {@render choose(t.evals.own, own.length > 0 ? t.evals.ownText : t.evals.ownEmpty, own, false)}
    {#each summary.faults ?? [] as text (text)}<Notice warning {text} />{/each}
    {#if own.length > 0 || summary.faults}
      <p class="row quiet">
        <span class="clip">{t.evals.ownFolder} <code>{summary.folder}</code></span>
        <IconButton icon={Copy} label={t.evals.copyPath} onclick={() => copy(summary.folder)} />
      </p>
    {/if}
  </div>

  <div class="card setup">
    <div class="stack">
      <h2>{t.evals.model}</h2>
      <ModelSelect bind:name={model} disabled={runner.running} />
      <p class="quiet">{t.evals.modelText}</p>
    </div>
    <div class="stack">
      <h2>{t.evals.skills}</h2>
      <div class="form">
        {#each slots as { agent, label } (agent)}
          <span>{label}</span>
          <SkillSelect {agent} disabled={runner.running} bind:name={skills[agent]} />
        {/each}
      </div>
      <p class="quiet">{t.evals.skillsText}</p>
    </div>
  </div>
</form>

<style>
  .intro {
    padding-right: 16px;
    color: var(--text-soft);
    font-size: 13px;
  }

  .stack {
    gap: 8px;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 5px 16px;
    font-size: 13px;
  }

  .wide {
    grid-template-columns: repeat(auto-fill, minmax(400px, 1fr));
  }

  .count {
    flex: none;
  }

  .setup {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 32px;
  }
</style>
