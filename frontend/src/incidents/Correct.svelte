<!-- @component A button that turns into the field for a fact. Saving runs the pipeline again, as a new version. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte'
  import type { Fact } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { explain } from '../ui/feedback.svelte'
  import { composes, isEnter } from '../ui/keys'
  import type { View } from './view'

  interface Props {
    view: View
    fact: Fact
    class: string
    /** True beside a question, whose button says less than the fact's name. */
    answering?: boolean
    children: Snippet
  }
  let { view, fact, class: look, answering = false, children }: Props = $props()

  const shown = $derived(view.facts.find((one) => one.fact === fact))
  const [label, value, choices] = $derived([shown?.label ?? '', shown?.value ?? '', shown?.choices])
  // Saving a model's value as it is makes it the person's own.
  const vouches = $derived(view.it.sources.some((source) => source.fact === fact && source.origin === 'model'))
  let typed = $state<string>()
  let failure = $state('')
  let opener = $state<HTMLElement>()

  async function close() {
    typed = undefined
    failure = ''
    await tick()
    opener?.focus({ preventScroll: true })
  }

  async function save(next = typed ?? '') {
    if (view.intake.busy) return
    try {
      if (next.trim() !== value || vouches) await view.intake.correct([{ fact, value: next }])
      await close()
    } catch (error) {
      failure = explain(error)
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape' && !composes(event)) void close()
    else if (isEnter(event) && event.target instanceof HTMLInputElement) void save()
  }

  function focus(editor: HTMLElement) {
    const first = editor.querySelector<HTMLElement>('input, [aria-pressed=true]')
    first?.focus()
    if (first instanceof HTMLInputElement) first.select()
  }
</script>

{#if typed === undefined || !view.latest}
  <button
    type="button"
    class={look}
    aria-label={answering ? t.incidents.fillOne(label) : undefined}
    title={answering ? undefined : t.incidents.correctOne(label, value || t.incidents.unknown)}
    disabled={!view.latest}
    bind:this={opener}
    onclick={() => (typed = value)}
  >
    {@render children()}
  </button>
{:else}
  <div class="editor row wrap" role="toolbar" tabindex="-1" aria-label={label} {onkeydown} {@attach focus}>
    <span>{label}</span>
    {#if choices}
      {#each [...choices, ''] as choice (choice)}
        <button
          type="button"
          class="button"
          aria-pressed={choice === value}
          disabled={view.intake.busy}
          onclick={() => save(choice)}
        >
          {choice || t.incidents.unknown}
        </button>
      {/each}
      <span class="grow"></span>
    {:else}
      <input
        class="field grow"
        aria-label={label}
        aria-invalid={!!failure}
        placeholder={t.incidents.hints[fact] ?? t.incidents.emptyIsUnknown}
        bind:value={typed}
      />
      <button type="button" class="button primary" disabled={view.intake.busy} onclick={() => save()}>
        {t.incidents.saveAndRerun}
      </button>
    {/if}
    <button type="button" class="button ghost" onclick={close}>{t.common.cancel}</button>
    {#if failure}<p role="alert">{failure}</p>{/if}
  </div>
{/if}

<style>
  button:disabled:not(.button) {
    opacity: 1;
  }

  .editor {
    gap: 4px 6px;
    width: 100%;
    padding: 4px 4px 4px 8px;
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-size: 13px;
  }

  input {
    flex-basis: 90px;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }

  p {
    width: 100%;
    color: var(--danger);
    font-size: 12.5px;
  }
</style>
