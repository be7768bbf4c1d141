<!-- @component One line of a sheet, with its heading in the margin. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { label, children }: { label: string; children: Snippet } = $props()
</script>

<div class="track">
  <p class="label">{label}</p>
  <div>{@render children()}</div>
</div>

<style>
  .track {
    align-items: baseline;
    display: grid;
    grid-template-columns: 18mm minmax(0, 1fr);
    gap: 2mm;
    margin-top: 0.4mm;
    line-height: 3.9mm;
  }
</style>
