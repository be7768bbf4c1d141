<script lang="ts">
  import { wounding } from '@shared/base/pools/commands'
  import type { Command } from '@shared/engine/command'
  import { boardOf } from '@shared/world/board'
  import { wordsOf } from '@shared/world/match'
  import { untrack } from 'svelte'
  import { session } from '../../session/session.svelte'
  import LineDialog from '../../ui/LineDialog.svelte'
  import PickSome from '../../ui/PickSome.svelte'
  import { pointsIn } from './typed'

  let { ids, heals }: { ids: string[]; heals: boolean } = $props()

  const { seats } = boardOf(session.campaign)
  let characterIds = $state(untrack(() => ids))
  const verb = $derived(heals ? 'Heal' : 'Wound')

  function make(text: string): Command {
    if (heals) return { type: 'heal', characterIds, amount: pointsIn(text).amount }
    return wounding(
      characterIds.flatMap((id) => session.campaign.characters[id] ?? []),
      wordsOf(text),
    )
  }
</script>

<LineDialog
  title={verb}
  submit={verb}
  label={heals ? 'Healing' : 'Damage'}
  hint="A number or dice, such as 7 or 2d6{heals ? '' : '; 9 fire for a type, 4d6 md for mega-damage'}."
  {make}
>
  <PickSome label="Who" from={seats} bind:ids={characterIds} />
</LineDialog>
