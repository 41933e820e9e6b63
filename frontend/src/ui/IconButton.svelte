<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  let { icon: Icon, label, ...rest }: { icon: LucideIcon; label: string } & HTMLButtonAttributes = $props()
</script>

<button type="button" class="button ghost icon" aria-label={label} title={label} {...rest}><Icon size={15} /></button>
