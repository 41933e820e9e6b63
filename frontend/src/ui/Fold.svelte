<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'

  let { label, open = $bindable() }: { label: string; open: boolean } = $props()
</script>

<button type="button" class="button ghost" aria-expanded={open} onclick={() => (open = !open)}>
  <span class={{ open }}><ChevronRight size={14} /></span>{label}
</button>

<style>
  span {
    display: flex;
    transition: rotate 0.12s;
  }

  .open {
    rotate: 90deg;
  }
</style>
