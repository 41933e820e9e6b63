<!-- @component An incident within an answer: its level, its facts in brief and its first tasks. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import type { Incident } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import Notice from '../ui/Notice.svelte'
  import Due from './Due.svelte'
  import LevelTag from './LevelTag.svelte'
  import { percentOf } from './view'

  let { it }: { it: Incident } = $props()

  const first = 3
  const changes = $derived((it.changes ?? []).map(({ label, before, after }) => `${label} ${before} → ${after}`))
  const asks = $derived(it.missing_evidence.slice(0, first).map(({ ask }) => ask))
  const unread = $derived(
    (it.unread ?? []).map(({ words, file }) => (file ? t.incidents.unreadFile(words) : t.incidents.quoted(words))),
  )
  const modelled = $derived(
    it.sources.some(({ origin }) => origin === 'model') || it.reasons.some(({ basis }) => basis === 'model'),
  )
</script>

{#snippet line(label: string, text?: string)}
  {#if text}<dt>{label}</dt>
    <dd>{text}</dd>{/if}
{/snippet}

<section class="card stack" aria-label={t.incidents.card}>
  <header class="row">
    <LevelTag large level={it.level} />
    <div class="grow">
      <p>
        {#if it.provisional}<span class="tag warning" title={t.incidents.provisionalHelp}>
            {t.incidents.provisional}
          </span>{/if}
        <strong>{it.reasons[0]?.text}</strong>
      </p>
      <p class="quiet">
        {t.common.labelled(t.incidents.grade, it.grade_label)} · {t.incidents.confident(percentOf(it.confidence))}
      </p>
    </div>
    {#if it.id}
      <button type="button" class="button primary" onclick={() => navigation.showIncident(it.id)}>
        {t.incidents.open}<ArrowRight size={14} />
      </button>
    {/if}
  </header>
  <dl>
    {@render line(t.incidents.changed, changes.join(t.incidents.semicolon))}
    {@render line(t.incidents.situation, it.dispatch[0]?.situation)}
    {@render line(t.incidents.notCounted, unread.join(t.common.separator))}
    {@render line(t.incidents.ask, asks.join(' '))}
    {@render line(t.incidents.parts.queue, it.queue ? `${it.queue.summary} ${it.queue.check ?? ''}` : it.queue_note)}
    <dt>{t.incidents.firstTasks}</dt>
    <dd>
      {#each it.actions.slice(0, first) as action (action.id)}
        <p class="task">
          <Due {action} day={action.deadline} /><span>
            <strong>{t.common.withUnit(action.department, action.channel)}</strong>
            {action.text}
          </span>
        </p>
      {/each}
    </dd>
  </dl>
  {#each it.remarks ?? [] as text, i (i)}<Notice warning {text} />{/each}
  {#if modelled}<Notice warning text={t.incidents.modelled} />{/if}
  <p class="quiet">{t.incidents.cardNote(it.id, it.version, it.actions.length)}</p>
</section>

<style>
  header {
    gap: 14px;
  }

  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 6px 16px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }

  dt {
    color: var(--text-quiet);
  }

  .task {
    display: flex;
    align-items: baseline;
    gap: 10px;
  }

  .task + .task {
    margin-top: 5px;
  }
</style>
