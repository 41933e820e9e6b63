<!-- @component One of a few choices, all in sight. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string
    values: Value[]
    names: Record<Value, string>
    value: Value
    /** The choice that says nothing yet, and so does not stand out. */
    blank: Value
    onchoose: (value: Value) => void
  }
  let { label, values, names, value, blank, onchoose }: Props = $props()
  const name = $props.id()
</script>

<div role="radiogroup" aria-label={label}>
  {#each values as choice (choice)}
    <label class={{ blank: choice === blank }}>
      <input type="radio" {name} value={choice} checked={choice === value} onclick={() => onchoose(choice)} />
      {names[choice]}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--hover);
    font-size: 12px;
  }

  label {
    position: relative;
    padding: 1px 8px;
    border-radius: 4px;
    color: var(--text-soft);
    white-space: nowrap;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--accent-fill);
    color: #fff;
  }

  .blank:has(:checked) {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
</style>
