<!-- @component The one panel of the whole board, beside whichever button last opened it. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { rowView } from '@shared/views/board-row'
  import { boardOf, type BoardRow } from '@shared/world/board'
  import type { Opened } from '../board/controls'
  import { session } from '../session/session.svelte'
  import ChipPanel from '../slots/ChipPanel.svelte'
  import ChipView from '../slots/ChipView.svelte'
  import GaugePanel from '../slots/GaugePanel.svelte'
  import MenuItems from '../slots/MenuItems.svelte'
  import Prompt from '../slots/Prompt.svelte'
  import LinePrompt from '../ui/LinePrompt.svelte'
  import PopoverPanel from '../ui/PopoverPanel.svelte'
  import { rowActions } from './actions'
  import { initiativeCommand } from './initiative'

  let { button, opened }: { button: HTMLButtonElement; opened: Opened } = $props()

  const { campaign } = $derived(session)
  const menu = $derived(opened.shows === 'menu' || (opened.shows === 'chip' && Boolean(opened.chip.question)))

  const chipsOf = ({ id }: BoardRow) =>
    boardOf(campaign).rows.flatMap((row) => (row.id === id ? rowView(GAME, campaign, row).chips : []))
</script>

<PopoverPanel {button} {menu} open={false}>
  {#if opened.shows === 'gauge'}
    <GaugePanel holderId={opened.holderId} trackId={opened.trackId} />
  {:else if opened.shows === 'member'}
    {const holder = $derived(campaign.characters[opened.characterId])}
    {#if holder}<Prompt {holder} />{/if}
  {:else if opened.shows === 'chip'}
    <ChipPanel chip={opened.chip} />
  {:else if opened.shows === 'chips'}
    <div class="row tight">
      {#each chipsOf(opened.row) as chip, at (at)}<ChipView {chip} />{/each}
    </div>
  {:else if opened.shows === 'initiative'}
    {const row = $derived(opened.row)}
    <LinePrompt
      label="New initiative for {row.name}"
      hint="With their bonus added."
      make={(text) => initiativeCommand(row, text)}
    />
  {:else}
    <MenuItems parts={rowActions(campaign, opened.row)} />
  {/if}
</PopoverPanel>
