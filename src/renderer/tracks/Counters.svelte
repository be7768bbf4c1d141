<!-- @component A track as counters: full for what is left, rings for one kind of loss and crosses for the other. -->
<script lang="ts">
  let { value, full, losses }: { value: number; full: number; losses: [string, number][] } = $props()

  /** A counter is always one point. More than this would not fit, so the three kinds share one bar. */
  const MOST_COUNTERS = 42
  const SIGNS = ['rings', 'crosses']

  const held = $derived(Math.max(0, Math.min(value, full)))
  const crossed = $derived(Math.min(losses[1]?.[1] ?? 0, full - held))
  const parts = $derived(Object.entries({ held, ring: full - held - crossed, cross: crossed }))
  const texts = $derived(losses.map(([label, amount]) => `${amount} ${label}`))
</script>

<div
  class={full > MOST_COUNTERS ? 'joined' : 'counters'}
  role="img"
  aria-label={texts.join(', ')}
  title={texts.map((text, index) => `${text} (${SIGNS[index]})`).join(', ')}
>
  {#each parts as [kind, count] (kind)}
    {#each { length: full > MOST_COUNTERS ? Math.min(count, 1) : count }}<i class={kind} style:flex={count}
      ></i>{/each}
  {/each}
</div>

<style>
  .counters {
    display: grid;
    grid-template-columns: repeat(14, minmax(0, 0.5rem));
    gap: 1.5px;
    margin-block: 0.15rem 0.4rem;
  }
  i {
    aspect-ratio: 1;
    border: 1.5px solid var(--accent);
    border-radius: 50%;
  }
  .held {
    background: var(--accent);
  }
  .cross {
    border: 0;
    border-radius: 0;
    --stroke: transparent 40%, var(--danger) 40% 60%, transparent 60%;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(-45deg, var(--stroke));
  }
  .joined {
    display: flex;
    gap: 1.5px;
    margin-block: 0.15rem 0.4rem;
  }
  .joined i {
    aspect-ratio: auto;
    min-width: 0.25rem;
    height: 0.5rem;
    border-radius: 0.25rem;
    background-size: 0.5rem;
  }
</style>
