<script lang="ts">
  import { labelInText } from '@shared/engine/tracks'
  import { characterOf } from '@shared/world/find'
  import { closerOfDialog, openDialog } from '../ui/dialogs'
  import { goTo } from '../preferences/navigation.svelte'
  import { session } from '../session/session.svelte'
  import Slot from '../slots/Slot.svelte'
  import Belongings from '../spells/Belongings.svelte'
  import { tracksOffBoard } from '../tracks/kinds'
  import Dialog from '../ui/Dialog.svelte'
  import SheetDialog from './SheetDialog.svelte'
  import SpellBook from './SpellBook.svelte'

  let { characterId }: { characterId: string } = $props()
  const character = $derived(characterOf(session.campaign, characterId))
  const close = closerOfDialog()

  function leaveFor(tab: string) {
    goTo(tab, characterId)
    close()
  }
</script>

<Dialog title={character.name} size="large">
  <div class="tiles apart" style:--least="22rem">
    <div class="stack">
      <Slot at="character" props={{ character }} />
      {#if character.notes}<p class="prose soft">{character.notes}</p>{/if}
      <Belongings ownerId={characterId} />
    </div>
    <SpellBook {character} />
  </div>
  {#snippet actions()}
    <button type="button" data-first onclick={() => openDialog(SheetDialog, { characterId })}>
      Edit sheet…
    </button>
    <button type="button" onclick={() => leaveFor('journal')}>Their journal</button>
    {#each tracksOffBoard(session.campaign, character) as track (track.id)}<button
        type="button"
        onclick={() => leaveFor('places')}
      >
        Their {labelInText(track)}
      </button>{/each}
  {/snippet}
</Dialog>
