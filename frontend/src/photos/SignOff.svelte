<!-- @component The reviewer's name and reason. Enter leads here from the checklist, and hands the review in. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import { composes, isEnter } from '../ui/keys'
  import type { Reviewing } from './reviewing.svelte'
  import { shortcutOf } from './shortcuts'

  interface Props {
    reviewing: Reviewing
    lastReason: string
    onsubmit: (reason: string) => Promise<void>
  }
  let { reviewing, lastReason, onsubmit }: Props = $props()

  let name: HTMLInputElement
  let reason: HTMLTextAreaElement
  let sending = $state(false)
  let lacking = $state(false)
  const verdict = $derived(reviewing.decided.value?.conclusion.verdict)
  /** Only a model's findings propose a verdict to keep or overrule. */
  const action = $derived.by(() => {
    if (!reviewing.proposal?.model) return t.photos.handIn
    return verdict === reviewing.proposal.conclusion.verdict ? t.photos.confirm : t.photos.overrule
  })

  const leave = () => name.closest<HTMLElement>('[tabindex="-1"]')?.focus()

  async function send() {
    preferences.user = name.value
    lacking = !preferences.user || !reviewing.reason.trim()
    if (lacking) return (reviewing.reason.trim() ? name : reason).focus()
    if (sending || !verdict) return
    sending = true
    if ((await attempt(() => onsubmit(reviewing.reason))) && name?.isConnected) leave()
    sending = false
  }

  function onshortcut(event: KeyboardEvent) {
    if (shortcutOf(event) !== 'Enter' || event.target instanceof HTMLButtonElement) return
    event.preventDefault()
    reason.focus()
  }

  function onkeydown(event: KeyboardEvent) {
    if (composes(event)) return
    if (event.key === 'Escape') leave()
    else if (event.key === 'ArrowUp' && event.target === reason && !reason.value) reviewing.reason = lastReason
    else if (!isEnter(event) || event.shiftKey) return
    else if (!event.repeat) void send()
    event.preventDefault()
    event.stopPropagation()
  }
</script>

<svelte:window onkeydown={onshortcut} />

<footer role="group" aria-label={t.photos.signOff}>
  <textarea
    class="field"
    rows="2"
    readonly={sending}
    maxlength="2000"
    aria-label={t.photos.reason}
    placeholder={t.photos.reasonHint(lastReason !== '')}
    bind:this={reason}
    bind:value={() => reviewing.reason, (text) => (reviewing.reason = text)}
    {onkeydown}></textarea>
  {#if lacking && !(preferences.user && reviewing.reason.trim())}<p role="alert">{t.photos.lacking}</p>{/if}
  <div class="row">
    <input
      class="field grow"
      maxlength="40"
      autocomplete="off"
      aria-label={t.photos.reviewer}
      placeholder={t.photos.reviewer}
      value={preferences.user}
      bind:this={name}
      onchange={() => (preferences.user = name.value)}
      {onkeydown}
    />
    <button type="button" class="button primary" disabled={sending || !verdict} onclick={send}>
      {verdict ? action(t.photos.verdicts[verdict]) : t.photos.signOff}
      <span aria-hidden="true">↵</span>
    </button>
  </div>
</footer>

<style>
  footer {
    display: grid;
    flex: none;
    gap: 8px;
    padding: 10px 16px 12px;
    border-top: 1px solid var(--line);
  }

  textarea {
    height: auto;
    padding-block: 5px;
    resize: none;
  }

  p {
    color: var(--danger);
    font-size: 12.5px;
  }
</style>
