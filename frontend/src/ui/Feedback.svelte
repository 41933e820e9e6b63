<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { t } from '../i18n/text.svelte'
  import Dialog from './Dialog.svelte'
  import { feedback } from './feedback.svelte'
  import IconButton from './IconButton.svelte'

  const settle = (agreed: boolean) => feedback.question?.settle(agreed)

  feedback.resume()
</script>

{#if feedback.question}
  <Dialog title={feedback.question.title} onclose={() => settle(false)}>
    <p>{feedback.question.text}</p>
    {#snippet actions()}
      <button type="button" class="button" data-autofocus onclick={() => settle(false)}>{t.common.cancel}</button>
      <button
        type="button"
        class={['button', feedback.question?.harmless ? 'primary' : 'danger']}
        onclick={() => settle(true)}
      >
        {feedback.question?.action}
      </button>
    {/snippet}
  </Dialog>
{/if}

<div class="toasts" aria-live="polite">
  {#if feedback.toast}
    <div class={['toast row', { failed: feedback.toast.failed }]}>
      <p class="grow">{feedback.toast.text}</p>
      <IconButton icon={X} label={t.common.close} onclick={() => (feedback.toast = undefined)} />
    </div>
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 10;
    top: calc(var(--bar-height) + 10px);
    left: 50%;
    translate: -50%;
  }

  .toast {
    max-width: 560px;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--raised);
    box-shadow: var(--shadow-high);
    font-size: 13px;
  }

  .failed {
    border-color: var(--danger);
    background: var(--danger-wash);
  }
</style>
