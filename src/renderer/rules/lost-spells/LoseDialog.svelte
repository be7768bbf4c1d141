<script lang="ts">
  import { bookOf, characterOf } from '@shared/world/find'
  import { untrack } from 'svelte'
  import { session } from '../../session/session.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import PickSome from '../../ui/PickSome.svelte'

  let { characterId }: { characterId: string } = $props()
  const caster = untrack(() => characterOf(session.campaign, characterId))
  const book = bookOf(session.campaign, caster).filter(({ id }) => !caster.lostSpells.includes(id))
  let spellIds = $state<string[]>([])
</script>

<CommandDialog
  title="{caster.name}: lose a spell until rest"
  submit="Take it away"
  command={{ type: 'loseSpells', characterId, spellIds }}
>
  <PickSome label="Spell book" from={book.map(({ id, name }) => ({ id, name }))} bind:ids={spellIds} />
</CommandDialog>
