<!-- @component What the reviewer says of a photo: the act, its elements, the permit check and the evidence check. -->
<script lang="ts">
  import type { Assessment, Ticks } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Choice from './Choice.svelte'
  import Key from './Key.svelte'
  import { checkKeys } from './shortcuts'
  import { actsInQuestion, findings, neededChecks, permits, suspectedAct, suspecting, takesPermit } from './ticks'

  let { assessment, ontick }: { assessment: Assessment; ontick: (ticks: Ticks) => void } = $props()

  const act = $derived(suspectedAct(assessment))
  const others = $derived(actsInQuestion(assessment).filter((other) => other !== act))
</script>

<label class="row">
  <Key name="A" /><strong>{t.photos.act}</strong>
  <select class="field grow" bind:value={() => act?.key ?? '', (key) => ontick(suspecting(key))}>
    <option value="">{t.photos.noAct}</option>
    {#each assessment.acts as { key, name } (key)}<option value={key}>{name}</option>{/each}
  </select>
</label>
{#if others.length > 0}
  <p class="row wrap quiet">
    {t.photos.alsoShows}
    {#each others as { key, name } (key)}
      <button type="button" class="link" onclick={() => ontick(suspecting(key))}>{name}</button>
    {/each}
  </p>
{/if}

{#if act}
  <ul class="unmarked" aria-label={t.photos.elements}>
    {#each act.elements as { key, text, finding, note, by_model, off_photo }, i (key)}
      <li>
        <Key name={i < 9 ? i + 1 : undefined} />
        <span title={off_photo ? t.photos.offPhoto : undefined}>{text}</span>
        <Choice
          label={text}
          values={findings}
          names={t.photos.findings}
          value={finding}
          blank="not_visible"
          onchoose={(chosen) => ontick({ findings: { [`${act.key}.${key}`]: chosen } })}
        />
        {#if note || (by_model && finding !== 'not_visible')}
          <p class="quiet"><span class="tag">{t.photos.byModel}</span> {note}</p>
        {/if}
      </li>
    {/each}
    {#if takesPermit(act)}
      <li>
        <Key name="P" />
        <strong>{t.photos.permit}</strong>
        <Choice
          label={t.photos.permit}
          values={permits}
          names={t.photos.permits}
          value={assessment.permit}
          blank="unchecked"
          onchoose={(permit) => ontick({ permit })}
        />
        <p class="quiet">{act.permit_how || t.photos.permitHelp}</p>
      </li>
    {/if}
  </ul>
  {#if act.kind === 'violation'}
    <div class="checks" role="group" aria-label={t.photos.checks}>
      <div class="row wide">
        <strong class="grow">{t.photos.checks}</strong>
        <label class="quiet">
          <Key name="D" />
          <input type="checkbox" bind:checked={() => assessment.device ?? false, (device) => ontick({ device })} />
          {t.photos.device}
        </label>
      </div>
      {#each neededChecks(assessment) as { key, text, passed, of_device }, i (key)}
        <label class={{ wide: of_device }}>
          <Key name={checkKeys[i]} />
          <input type="checkbox" bind:checked={() => passed, (passed) => ontick({ checks: { [key]: passed } })} />
          {text}
        </label>
      {/each}
    </div>
  {/if}
{:else}
  <p class="quiet">{t.photos.pickAct}</p>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 18px minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 2px 8px;
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
  }

  li > span {
    grid-column: 2;
  }

  li p {
    grid-column: 2 / -1;
  }

  .checks {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 5px 8px;
  }

  .wide {
    grid-column: 1 / -1;
  }

  .checks label {
    display: flex;
    align-items: baseline;
    gap: 8px;
    cursor: pointer;
  }

  input {
    translate: 0 2px;
  }
</style>
