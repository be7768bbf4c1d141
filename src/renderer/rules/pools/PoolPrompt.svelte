<script lang="ts">
  import type { Gauge } from '@shared/views/gauges'
  import type { Character } from '@shared/world/state'
  import { isHp } from '../../tracks/health'
  import LinePrompt from '../../ui/LinePrompt.svelte'
  import { poolCommand } from './typed'

  let { character, gauge }: { character: Character; gauge?: Gauge } = $props()
  const pool = $derived(gauge && !isHp(gauge) && gauge.track.label)
</script>

<LinePrompt
  label={pool ? `Change ${character.name}’s ${pool}` : `Wound or heal ${character.name}`}
  hint={pool ? '7 or 2d6 takes away; +7 gives back.' : '7, 2d6 or 4d6 md wounds; +7 heals.'}
  make={(text) => poolCommand(character.id, gauge, text)}
/>
