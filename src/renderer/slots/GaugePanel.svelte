<!-- @component What a gauge opens: a line for a number, and how it comes about. Without a track, only the secrets. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { everyGaugeOf, gaugeText, hasMoved } from '@shared/views/gauges'
  import { session } from '../session/session.svelte'
  import Terms from '../ui/Terms.svelte'
  import Beliefs from './Beliefs.svelte'
  import Prompt from './Prompt.svelte'

  let { holderId, trackId }: { holderId: string; trackId?: string } = $props()

  const holder = $derived(GAME.holder(session.campaign, holderId)?.holder)
  const gauges = $derived(holder ? everyGaugeOf(GAME, session.campaign, holder) : [])
  const gauge = $derived(gauges.find(({ track }) => track.id === trackId))
</script>

<div class="stack">
  {#if holder && gauge}
    {const { track, stage, working, fullWorking, note } = $derived(gauge)}
    <Prompt {holder} {gauge} />
    {#if !track.pool || stage}
      <p><b>{track.label} {gaugeText(gauge)}{stage ? `, ${stage.name}` : ''}.</b> {stage?.effect}</p>
    {/if}
    {#if working && hasMoved(gauge)}<Terms title={track.label} worked={working} />{/if}
    {#if fullWorking}<Terms title="{track.label} limit" worked={fullWorking} />{/if}
    {#if note}<Terms title={note.title} worked={note.working} />{/if}
  {/if}
  {#if holder}<Beliefs {holder} gauges={gauge ? [gauge] : gauges} />{/if}
</div>
