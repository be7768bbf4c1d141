<!-- @component One of a group, as a small gauge. It opens a line for damage, above all else that is theirs. -->
<script lang="ts">
  import { isDown } from '@shared/base/pools/health'
  import { GAME } from '@shared/game'
  import { figure } from '@shared/words'
  import type { Character } from '@shared/world/state'
  import { session } from '../session/session.svelte'
  import BoardSlot from '../slots/BoardSlot.svelte'
  import { takesDamage } from '../tracks/health'
  import Popover from '../ui/Popover.svelte'
  import CastButton from './CastButton.svelte'
  import { gaugesInOrder, memberNumber } from './columns'
  import { takesNumber } from './row-view'
  import RowGauge from './RowGauge.svelte'
  import RowMenu from './RowMenu.svelte'

  let { member }: { member: Character } = $props()

  const { id, name } = $derived(member)
  const gauges = $derived(gaugesInOrder(session.campaign, member))
  const body = $derived(gauges.filter(takesDamage))
  const down = $derived(isDown(GAME, member))
  // Damage that is only counted has nothing to be taken from.
  const text = $derived(body.map(({ value, full }) => figure(full === undefined ? -value : value)).join('·'))
  const full = $derived(body.reduce((sum, { full = 0 }) => sum + full, 0))
  const left = $derived(
    body.reduce((sum, { value, full = 0 }) => sum + Math.max(0, Math.min(value, full)), 0),
  )
</script>

<Popover class={['member', { down }]} aria-label="{name}: {down ? 'down' : text || 'unhurt'}">
  {#snippet trigger()}
    <span class="which soft">{memberNumber(member)}</span>
    <b>{text || '–'}</b>
    {#if full > 0}<span class="bar"><span style:width="{(left / full) * 100}%"></span></span>{/if}
  {/snippet}
  <div class="stack">
    <BoardSlot at="prompt" props={{ character: member }} />
    <div class="own row single tight">
      <div class="gauges">
        {#each gauges as gauge (gauge.track.id)}<RowGauge
            character={member}
            {gauge}
            dense
            takesNumber={takesNumber(session.campaign, member, gauge)}
          />{/each}
      </div>
      <CastButton character={member} {name} small />
      <RowMenu row={{ id, name, members: [member] }} small />
    </div>
  </div>
</Popover>

<style>
  :global(button.member) {
    position: relative;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.3rem;
    min-width: 2.75rem;
    min-height: 1.875rem;
    padding: 0.2rem 0.3rem 0.4rem;
    border-radius: 4px;
  }
  :global(button.member.down) {
    border-style: dashed;
    /* The stroke stops short of the figure, whose minus sign it would hide. */
    background: linear-gradient(to top right, transparent 46%, var(--edge) 46% 54%, transparent 54%) 0 0 /
      1rem 100% no-repeat;
    color: var(--ink-soft);
  }
  :global(button.member.down) .bar {
    display: none;
  }
  .which {
    font-size: 0.6875rem;
  }
  .bar {
    position: absolute;
    inset: auto 0.3rem 0.2rem;
    display: flex;
    height: 3px;
    border-radius: 2px;
    background: var(--line);
  }
  .bar span {
    border-radius: inherit;
    background: var(--accent);
  }
  .own {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  .gauges {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    gap: 0 0.75rem;
    margin-inline-end: 0.5rem;
  }
</style>
