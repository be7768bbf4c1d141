<script lang="ts">
  import type { Character } from '@shared/world/state'
  import { openLazyDialog } from '../ui/dialogs'

  let { character, name, small }: { character: Character; name: string; small?: boolean } = $props()
  const verb = $derived(character.casting === 'none' && !character.npc ? 'Use' : 'Cast')
</script>

<button
  class={{ small }}
  aria-label="{verb}: {name}"
  onclick={() => openLazyDialog(import('../cast/CastDialog.svelte'), { characterId: character.id })}
>
  {verb}
</button>

<style>
  button {
    width: 3.5rem;
  }
  .small {
    width: 2.75rem;
  }
</style>
