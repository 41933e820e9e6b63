<!-- @component A shortcut, beside what it works. -->
<script lang="ts">
  let { name }: { name?: string | number } = $props()
</script>

{#if name}<kbd aria-hidden="true">{name}</kbd>{/if}
