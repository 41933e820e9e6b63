<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { attempt, feedback } from '../ui/feedback.svelte'

  /** The id of a trace. */
  let { id }: { id: string } = $props()

  async function keep() {
    const { existed } = await call('caseFromTrace', { id })
    feedback.tell(existed ? t.evals.keptBefore : t.evals.kept)
  }
</script>

<button type="button" class="button ghost" onclick={() => attempt(keep)}>
  <FlaskConical size={14} />{t.evals.keep}
</button>
