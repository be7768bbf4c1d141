<script lang="ts">
  import type { Track } from '@shared/engine/tracks'
  import { GAME } from '@shared/game'
  import { changing } from '@shared/rules/packs/track-line'
  import { session } from '../../session/session.svelte'
  import type { PromptProps } from '../../slots/rule-views'
  import LinePrompt from '../../ui/LinePrompt.svelte'

  let { holder, gauge }: PromptProps = $props()

  /** A bare number goes the way that the track does in play. */
  function make(track: Track, text: string) {
    const [, sign, amount = ''] = /^([-−+=]?)\s*(.*)$/.exec(text) ?? []
    const change = sign === '+' || sign === '=' ? sign : sign || track.pool ? '-' : '+'
    return changing(GAME, session.campaign, [holder], track, change, amount)
  }
</script>

{#if gauge}
  {const track = $derived(gauge.track)}
  <LinePrompt
    label="Change {holder.name}’s {track.label}"
    hint={track.pool
      ? '2 or 1d4 takes away; +2 gives back; =5 sets it.'
      : '2 or 1d4 adds; -2 takes away; =5 sets it.'}
    make={(text) => make(track, text)}
  />
{/if}
