<!-- @component Where a character's spells, items and scrolls are written down. -->
<script lang="ts">
  import { characterOf } from '@shared/world/find'
  import { session } from '../session/session.svelte'
  import Belongings from '../spells/Belongings.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import SpellBook from './SpellBook.svelte'

  let { characterId }: { characterId: string } = $props()
  const character = $derived(characterOf(session.campaign, characterId))
</script>

<Dialog title={character.name} size="large">
  <div class="tiles apart" style:--least="22rem">
    <SpellBook {character} />
    <Belongings ownerId={characterId} />
  </div>
</Dialog>
