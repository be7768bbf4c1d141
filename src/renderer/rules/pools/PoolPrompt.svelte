<script lang="ts">
  import type { PromptProps } from '../../slots/rule-views'
  import LinePrompt from '../../ui/LinePrompt.svelte'
  import { isHp, poolCommand } from './typed'

  let { holder, gauge }: PromptProps = $props()
  const pool = $derived(gauge && !isHp(gauge) && gauge.track.label)
</script>

<LinePrompt
  label={pool ? `Change ${holder.name}’s ${pool}` : `Wound or heal ${holder.name}`}
  hint={pool ? '7 or 2d6 takes away; +7 gives back.' : '7, 2d6 or 4d6 md wounds; +7 heals.'}
  make={(text) => poolCommand(holder.id, gauge, text)}
/>
