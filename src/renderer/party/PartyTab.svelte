<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { GAME } from '@shared/game'
  import { isInPlay } from '@shared/world/find'
  import { flushSync, untrack } from 'svelte'
  import Board from '../board/Board.svelte'
  import type { Controls, Opened } from '../board/controls'
  import { importList } from '../lists/transfer'
  import { goTo, onArrival } from '../preferences/navigation.svelte'
  import { quick } from '../quick/state.svelte'
  import { act, session } from '../session/session.svelte'
  import { trailing } from '../session/trailing.svelte'
  import Empty from '../ui/Empty.svelte'
  import { ADD_CHARACTER } from './actions'
  import Beside from './Beside.svelte'
  import BoardPanel from './BoardPanel.svelte'
  import { cardId, showOnCard, upRowId } from './on-card.svelte'
  import { ordering } from './order.svelte'
  import Tools from './Tools.svelte'

  const { campaign } = $derived(session)
  const isEmpty = $derived(!Object.values(campaign.characters).some(isInPlay))
  const onCard = $derived(cardId())
  // One key names nobody yet, and is most often a shorthand.
  const picked = $derived(quick.text.length > 1 ? quick.reading.characterIds : undefined)
  const upId = $derived.by(trailing(upRowId))
  const besideBoard = $derived.by(trailing(() => campaign))
  const drawnOnCard = $derived.by(trailing(cardId))

  let pressed = $state.raw<{ button: HTMLButtonElement; opened: Opened }>()

  const controls: Controls = {
    act,
    // The browser looks for the button's panel once the click has been heard, so this same click opens it.
    open: ({ currentTarget }, opened) => flushSync(() => (pressed = { button: currentTarget, opened })),
    goToPlace: (id) => goTo('places', id),
    showOnCard,
    isOnCard: ({ id, members }) => id === onCard || members.some((member) => member.id === onCard),
    isPicked: ({ members }) => members.some(({ id }) => picked?.includes(id)),
    ordering,
  }

  // An action may take away a panel's button, or put another chip on it.
  $effect(() => {
    if (!campaign || !besideBoard || !pressed) return
    const { button, opened } = pressed
    if (!button.isConnected || (opened.shows === 'chip' && button.ariaLabel !== opened.chip.label))
      pressed = undefined
  })

  // The card's buttons pass to the next who is on it, and a panel must not go with them.
  $effect.pre(() => {
    if (drawnOnCard) untrack(() => pressed?.button.closest('.beside') && (pressed = undefined))
  })

  $effect(() => {
    if (upId) document.querySelector('.board [aria-current]')?.scrollIntoView({ block: 'nearest' })
  })

  onArrival(showOnCard)
</script>

<Board game={GAME} {campaign} {controls}>
  {#if isEmpty}
    <Empty
      title="Who is at the table?"
      text="Add the player characters, casters or not. A name is enough to start, or bring the party from a spreadsheet."
    >
      <button class="primary" onclick={ADD_CHARACTER.run}><Plus size={16} />Add a character</button>
      <button onclick={() => importList('characters')}>Import characters…</button>
    </Empty>
  {/if}
  <Tools />
  {#snippet card()}<Beside {controls} />{/snippet}
</Board>
{#if pressed}{#key pressed.button}<BoardPanel {...pressed} />{/key}{/if}
