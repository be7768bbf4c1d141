<!-- @component What the players believe of gauges that a secret has changed, beside the truth. -->
<script lang="ts">
  import type { Holder } from '@shared/engine/state'
  import { beliefsOf } from '@shared/views/board-chips'
  import type { Gauge } from '@shared/views/gauges'
  import { figure } from '@shared/words'
  import { act, session } from '../session/session.svelte'

  let { holder, gauges }: { holder: Holder; gauges: Gauge[] } = $props()

  const differing = $derived(beliefsOf(session.campaign, holder, gauges))
  const text = ({ value, stage }: Gauge) => figure(value) + (stage ? `, ${stage.name}` : '')
</script>

{#if differing.length > 0}
  <div class="stack tight">
    <table class="ruled">
      <thead><tr><td></td><th>The players believe</th><th>In truth</th></tr></thead>
      <tbody>
        {#each differing as { truth, known } (truth.track.id)}
          <tr><th scope="row">{truth.track.label}</th><td>{text(known)}</td><td>{text(truth)}</td></tr>
        {/each}
      </tbody>
    </table>
    <button class="small" onclick={() => act({ type: 'unveil', characterId: holder.id })}>
      Reveal the truth
    </button>
  </div>
{/if}
