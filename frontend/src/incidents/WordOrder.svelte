<!-- @component Exports the latest version's order as a Word file: masked, or in full for a named person. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import FileText from '@lucide/svelte/icons/file-text'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import IssuerButton from '../reports/IssuerButton.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import { attempt, feedback, save } from '../ui/feedback.svelte'
  import NameDialog from './NameDialog.svelte'

  let { id, approved }: { id: string; approved: boolean } = $props()

  let naming = $state(false)

  const exportOrder = (unmasked: boolean) =>
    attempt(async () => save(await call('exportIncident', { id, unmasked, by: preferences.user })))

  async function exportUnmasked() {
    naming = !preferences.user
    if (naming) return
    const { orderUnmaskedTitle: title, orderUnmaskedText, export: action } = t.reports
    if (await feedback.confirm({ title, text: orderUnmaskedText(preferences.user), action })) await exportOrder(true)
  }
</script>

<IssuerButton />
<button type="button" class="button ghost" onclick={exportUnmasked}><Eye size={14} />{t.reports.orderUnmasked}</button>
<button type="button" class="button" onclick={() => exportOrder(false)}>
  <FileText size={14} />{approved ? t.reports.orderMasked : t.reports.orderDraft}
</button>
{#if naming}
  <NameDialog help={t.reports.orderNameHelp} onnamed={exportUnmasked} onclose={() => (naming = false)} />
{/if}
