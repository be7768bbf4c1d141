<!-- @component A note card's text, with its dice, tables and names as buttons. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { isRolled, linker, namesIn } from '@shared/notes/links'
  import { session } from '../session/session.svelte'
  import Markdown from '../ui/Markdown.svelte'
  import { steady } from '../ui/steady'
  import { FOLLOW } from './follow'

  let { noteId, text }: { noteId: string; text: string } = $props()

  // A wound changes a character but no name, and must not have the whole card read again.
  const { characters, places, notes, spells } = $derived(session.campaign)
  const tables = $derived(GAME.shown(session.campaign, 'tables', session.campaign.tables))
  const names = $derived.by(steady(() => namesIn({ characters, tables, places, notes, spells })))
  const split = $derived(linker(names, noteId))
</script>

<Markdown {text} under={3} gradually>
  <!-- prettier-ignore -->
  {#snippet words(run)}{#each split(run) as piece, at (at)}{#if typeof piece === 'string'}{piece}{:else}<button
    type="button"
    class={{ rolls: isRolled(piece) }}
    title={FOLLOW[piece.kind].does}
    onclick={() => FOLLOW[piece.kind].run(piece.id)}
  >{piece.text}</button>{/if}{/each}{/snippet}
</Markdown>

<style>
  button {
    display: inline;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
    font: inherit;
    text-align: start;
    text-decoration: underline dotted var(--accent);
    text-underline-offset: 0.2em;
  }
  .rolls {
    padding-inline: 0.3em;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 620;
    text-decoration: none;
  }
</style>
