<!-- @component A row's name, and what they are. An NPC shows whether the players know of them. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import type { BoardRow } from '@shared/world/board'
  import { classOf } from '@shared/world/find'
  import { openLazyDialog } from '../ui/dialogs'

  let { row, dense, down }: { row: BoardRow; dense: boolean; down: boolean } = $props()

  const character = $derived(row.members[0])
  const { id: characterId, npc, group, level } = $derived(character)
  const className = $derived(classOf(character))
  const knownAs = $derived(row.members.find((member) => member.knownAs)?.knownAs)
  const known = $derived(
    knownAs
      ? `Known to the players as ${group ? knownAs.replace(/ \d+$/, '') : knownAs}`
      : 'Hidden from the players',
  )
  const Sight = $derived(knownAs ? Eye : EyeOff)

  const open = () =>
    group
      ? openLazyDialog(import('./SheetDialog.svelte'), { characterId, wholeGroup: true })
      : openLazyDialog(import('./CharacterDialog.svelte'), { characterId })
</script>

<div class={{ dense }}>
  <button class={['quiet', { down }]} onclick={open}>
    <span dir="auto">
      {row.name}<span class="count soft">{group && `\u00a0×${row.members.length}`}</span>
    </span>
  </button>
  <span class="about">
    {dense ? '' : `Level ${level}${className && ` · ${className}`}${npc ? '\u00a0· ' : ''}`}{#if npc}
      <span class="side eyebrow" title={known}>
        <span>{dense ? 'foe' : 'NPC'}</span><Sight size={13} role="img" aria-label={known} />
      </span>
    {/if}
  </span>
</div>

<style>
  .dense {
    display: grid;
    justify-items: start;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  button {
    display: block;
    max-width: calc(100% + 0.3rem);
    min-height: 1.625rem;
    margin-inline-start: -0.3rem;
    padding: 0 0.25rem;
    font: 560 1.1875rem/1.15 var(--serif);
    text-align: start;
    white-space: normal;
  }
  .dense button {
    margin-inline-start: 0;
    max-width: 100%;
    font-size: 1.0625rem;
    line-height: 1;
  }
  .about {
    display: block;
    color: var(--ink-soft);
    font-size: var(--small);
    overflow-wrap: anywhere;
  }
  button > span {
    display: block;
    overflow-wrap: anywhere;
  }
  .down {
    color: var(--ink-soft);
    text-decoration: line-through 1.5px;
  }
  .count:not(:empty) {
    display: inline-block;
    font: 500 0.875rem/1 var(--sans);
  }
  .side {
    display: inline-flex;
    align-items: center;
    gap: 0.2rem;
    color: var(--danger);
  }
  @container board (width < 56rem) {
    .dense button {
      font-size: 0.9375rem;
    }
    .dense .side span {
      display: none;
    }
  }
</style>
