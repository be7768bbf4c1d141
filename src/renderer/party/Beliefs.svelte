<!-- @component What the players believe of a character whom a secret has changed, beside the truth. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import { asKnown } from '@shared/engine/veil'
  import { GAME } from '@shared/game'
  import { gaugeOf, gaugesOf, type Gauge } from '@shared/views/gauges'
  import { figure } from '@shared/words'
  import type { Character } from '@shared/world/state'
  import { act, session } from '../session/session.svelte'
  import Popover from '../ui/Popover.svelte'

  let { character }: { character: Character } = $props()

  const differing = $derived(
    gaugesOf(GAME, session.campaign, character)
      .map((truth) => ({ truth, known: gaugeOf(session.campaign, truth.track, asKnown(character)) }))
      .filter(({ truth, known }) => truth.value !== known.value),
  )
  const text = ({ value, stage }: Gauge) => figure(value) + (stage ? `, ${stage.name}` : '')
</script>

{#if differing.length > 0}
  <Popover class="chip beliefs" aria-label="Secret numbers: {character.name}">
    {#snippet trigger()}<EyeOff size={13} />secret numbers{/snippet}
    <div class="stack tight">
      <table class="ruled">
        <thead><tr><td></td><th>The players believe</th><th>In truth</th></tr></thead>
        <tbody>
          {#each differing as { truth, known } (truth.track.id)}
            <tr><th scope="row">{truth.track.label}</th><td>{text(known)}</td><td>{text(truth)}</td></tr>
          {/each}
        </tbody>
      </table>
      <button class="small" onclick={() => act({ type: 'unveil', characterId: character.id })}>
        Reveal the truth
      </button>
    </div>
  </Popover>
{/if}

<style>
  :global(button.chip.beliefs) {
    border: 1px dashed var(--ink-soft);
  }
</style>
