import { boardOf, type BoardRow } from '@shared/world/board'
import { session } from '../session/session.svelte'
import { pins } from '../ui/pins'

const campaign = $derived(session.ledger?.campaign)
const fight = $derived(campaign?.fight)
const turn = $derived([campaign?.id, fight?.round, fight?.turn.lap, fight?.turn.rowId].join())
const pinned = $derived(campaign?.pins)

/** Who was last clicked or picked. The next turn forgets it. */
let chosenId = $derived.by((): string | undefined => void turn)
/** The GM has asked for the card in place of the pins. A change to the pins forgets it. */
let overPins = $derived.by((): true | undefined => void pinned)

export const showPins = (shown: boolean) => void (overPins = !shown || undefined)

/** Takes a row's id or a member's. */
export function showOnCard(id: string): void {
  chosenId = id
  showPins(false)
}

export const arePinsShown = () => !overPins && pins().length > 0

/** Who is on the card. A group's member comes as a row under their own id. */
export function cardRow(): BoardRow | undefined {
  const { rows, seats } = boardOf(session.campaign)
  const member = seats.find(({ id }) => id === chosenId)
  if (member) return { id: member.id, name: member.name, members: [member] }
  return rows.find(({ id }) => id === chosenId) ?? rows.find(({ id }) => id === upRowId()) ?? rows[0]
}

export const upRowId = () => fight?.turn.rowId

export const cardId = () => (arePinsShown() ? undefined : cardRow()?.id)
