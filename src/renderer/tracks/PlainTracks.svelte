<!-- @component The gauges of a holder on the Places tab that no rule set draws for itself. -->
<script lang="ts">
  import type { Holder } from '@shared/engine/state'
  import { isAdjustable } from '@shared/engine/tracks'
  import { gaugeOf } from '@shared/views/gauges'
  import { openLazyDialog } from '../ui/dialogs'
  import { session } from '../session/session.svelte'
  import { allViews } from '../slots/rule-views'
  import Gauge from './Gauge.svelte'
  import { tracksOffBoard } from './kinds'

  let { holder }: { holder: Holder } = $props()

  const drawn = allViews().flatMap((views) => (views.parts?.holder && views.ruleSet.tracks) || [])
  const tracks = $derived(tracksOffBoard(session.campaign, holder).filter((track) => !drawn.includes(track)))
  const adjust = () => openLazyDialog(import('./AdjustDialog.svelte'), { holderId: holder.id })
</script>

{#if tracks.length > 0}
  <div class="card row">
    {#each tracks as track (track.id)}
      <div class="one"><Gauge gauge={gaugeOf(session.campaign, track, holder)} /></div>
    {/each}
    {#if tracks.some(isAdjustable)}<button class="small" onclick={adjust}>Adjust numbers…</button>{/if}
  </div>
{/if}

<style>
  .row {
    column-gap: 1rem;
  }
  .one {
    width: 8.5rem;
  }
  button {
    margin-inline-start: auto;
  }
</style>
