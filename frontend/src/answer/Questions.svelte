<!-- @component Questions that one click asks. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'

  interface Props {
    label: string
    questions: string[]
    disabled: boolean
    onask: (question: string) => void
  }
  let { label, questions, disabled, onask }: Props = $props()
</script>

<div role="group" aria-label={label}>
  <p class="quiet">{label}</p>
  <div class="questions">
    {#each questions as question, i (i)}
      <button type="button" class="row" {disabled} onclick={() => onask(question)}>
        <span class="grow">{question}</span><ArrowRight size={14} />
      </button>
    {/each}
  </div>
</div>

<style>
  .questions {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    gap: 8px;
    margin-top: 6px;
  }

  button {
    padding: 9px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    font-size: 13.5px;
  }

  button :global(svg) {
    color: var(--text-quiet);
  }

  button:enabled:hover {
    border-color: var(--accent-muted);
    background: var(--accent-wash);
  }
</style>
