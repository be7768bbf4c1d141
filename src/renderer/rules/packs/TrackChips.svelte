<!-- @component The GM's tracks of a place or of the party, as chips. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import { asKnown } from '@shared/engine/veil'
  import { valueOf } from '@shared/engine/tracks'
  import { GAME } from '@shared/game'
  import { everyGaugeOf } from '@shared/views/gauges'
  import { figure } from '@shared/words'
  import { holderOf } from '@shared/world/find'
  import { act, session } from '../../session/session.svelte'
  import Popover from '../../ui/Popover.svelte'
  import { steady } from '../../ui/steady'
  import TrackPrompt from './TrackPrompt.svelte'

  let { holderId }: { holderId: string } = $props()
  const { campaign } = $derived(session)
  const holder = $derived(holderOf(campaign, holderId))
  const gauges = $derived.by(
    steady(() => everyGaugeOf(GAME, campaign, holder).filter(({ track }) => track.word)),
  )
</script>

{#each gauges as { track, value, full, stage } (track.id)}
  {const text = $derived(
    `${track.label} ${figure(value)}${full === undefined ? '' : `/${full}`}${stage ? `, ${stage.name}` : ''}`,
  )}
  {const believed = $derived(valueOf(campaign, track, asKnown(holder)))}
  <Popover
    class={['chip own-track', stage?.alarm ? 'warning' : 'accent']}
    aria-label="{holder.name}’s {text}"
  >
    {#snippet trigger()}{#if believed !== value}<EyeOff size={13} />{/if}{text}{/snippet}
    <div class="stack">
      <TrackPrompt {holder} {track} />
      {#if believed !== value}
        <div class="row">
          <span class="grow small">The players believe that it is {figure(believed)}.</span>
          <button class="small" onclick={() => act({ type: 'unveil', characterId: holder.id })}>
            Reveal the truth
          </button>
        </div>
      {/if}
    </div>
  </Popover>
{/each}

<style>
  :global(button.chip.own-track) {
    border-color: transparent;
  }
</style>
