<!-- @component Squares in fives, of which the first `used` are struck out. -->
<script lang="ts">
  const { total, used }: { total: number; used: number } = $props()
  const fives = $derived(Math.ceil(total / 5))
</script>

<!-- More than ten take two lines, and are then as tall as a box to write in. -->
<span class="ticks" style:--across={fives > 2 ? Math.ceil(fives / 2) : fives}>
  {#each { length: fives }, five}
    <svg viewBox="0 0 50 10" aria-hidden="true">
      {#each { length: Math.min(5, total - five * 5) }, index}
        <rect x={index * 10 + 0.8} y="0.8" width="8.4" height="8.4" rx="0.6" />
        {#if five * 5 + index < used}<path d="M{index * 10 + 2.3} 2.3l5.4 5.4m0-5.4l-5.4 5.4" />{/if}
      {/each}
    </svg>
  {/each}
</span>

<style>
  .ticks {
    display: grid;
    grid-template-columns: repeat(var(--across), max-content);
    gap: 0.9mm 1.2mm;
  }

  svg {
    width: 16.5mm;
    height: 3.3mm;
    fill: none;
    stroke: #000;
    stroke-width: 0.6;
  }
</style>
