<!-- @component A note card's text on paper, where what would be rolled with a click is in bold. -->
<script lang="ts">
  import type { Campaign } from '@shared/engine/state'
  import { isRolled, linker, namesIn } from '@shared/notes/links'
  import type { NoteCard } from '@shared/world/state'
  import Markdown from '../../ui/Markdown.svelte'

  const { campaign, note, under }: { campaign: Campaign; note: NoteCard; under: number } = $props()
  const split = $derived(linker(namesIn(campaign), note.id))
</script>

<Markdown text={note.text} {under}>
  <!-- prettier-ignore -->
  {#snippet words(run)}{#each split(run) as piece, at (at)}{#if typeof piece === 'string'}{piece}{:else if isRolled(piece)}<b>{piece.text}</b>{:else}{piece.text}{/if}{/each}{/snippet}
</Markdown>
