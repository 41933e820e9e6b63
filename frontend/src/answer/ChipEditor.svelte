<script lang="ts">
  import { call } from '../api/transport'
  import type { Chip, Query } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Modal from '../ui/Modal.svelte'
  import OptionList from '../ui/OptionList.svelte'
  import { Resource } from '../ui/resource.svelte'

  interface Props {
    chip: Chip
    query: Query
    anchor: HTMLElement
    onchoose: (values: string[]) => void
    onclose: () => void
  }
  let { chip, query, anchor, onchoose, onclose }: Props = $props()

  const alternatives = new Resource((signal) => call('alternatives', { query, chip: chip.id }, { signal }))
  let chosen = $derived(
    alternatives.value?.options.filter((option) => option.selected).map((option) => option.value) ?? [],
  )
  let typed = $state('')
  const values = $derived(typed.trim() ? [typed.trim()] : alternatives.value?.multiple ? chosen : [])

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    onchoose(values)
  }
</script>

{#snippet apply()}
  <button type="submit" class="button primary" disabled={values.length === 0}>{t.common.apply}</button>
{/snippet}

<Modal label={t.answer.change(chip.label)} {anchor} width={300} {onclose}>
  <div class="menu">
    <Loaded resource={alternatives}>
      {#snippet children({ options, multiple, hint })}
        <form {onsubmit} {@attach (form) => form.querySelector<HTMLElement>('input, button')?.focus()}>
          {#if hint}
            <div class="row">
              <input
                class="field grow"
                aria-label={chip.label}
                placeholder={t.answer.example(hint)}
                bind:value={typed}
              />
              {#if !multiple}{@render apply()}{/if}
            </div>
          {/if}
          {#if options.length > 0}
            <OptionList
              {options}
              searchable={!hint}
              bind:chosen
              onpick={multiple ? undefined : (value) => onchoose([value])}
            />
          {/if}
          {#if multiple}<div class="row">{@render apply()}</div>{/if}
        </form>
      {/snippet}
    </Loaded>
  </div>
</Modal>

<style>
  form {
    display: contents;
  }

  .row {
    justify-content: flex-end;
  }
</style>
