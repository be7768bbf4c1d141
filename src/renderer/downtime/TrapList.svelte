<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock'
  import Check from '@lucide/svelte/icons/check'
  import Skull from '@lucide/svelte/icons/skull'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import type { Trap } from '@shared/world/downtime/rule'

  let { traps }: { traps: Pick<Trap, 'tone' | 'text'>[] } = $props()

  /** The worst come first. */
  const MOST_SHOWN = 100

  const SIGNS = {
    danger: { Icon: Skull, label: 'Danger:' },
    warning: { Icon: TriangleAlert, label: 'Warning:' },
    note: { Icon: CalendarClock, label: 'Note:' },
    good: { Icon: Check, label: 'Good:' },
  }
</script>

<ul class="bare stack tight">
  {#each traps.slice(0, MOST_SHOWN) as { tone, text }, index (index)}
    {const { Icon, label } = $derived(SIGNS[tone])}
    <li class="row single top" data-tone={tone}>
      <Icon size={16} role="img" aria-label={label} /><span class="grow">{text}</span>
    </li>
  {:else}
    <li class="soft">Nothing in this plan will need you.</li>
  {/each}
</ul>
{#if traps.length > MOST_SHOWN}<p class="small soft">and {traps.length - MOST_SHOWN} more</p>{/if}

<style>
  li {
    padding: 0.15rem 0.45rem;
    border-radius: var(--radius);
  }
  li :global(svg) {
    margin-top: 0.15rem;
    color: var(--accent);
  }
  [data-tone='danger'] {
    background: var(--danger-wash);
    color: var(--danger);
    font-weight: 600;
  }
  :is([data-tone='danger'], [data-tone='warning']) :global(svg) {
    color: var(--danger);
  }
</style>
