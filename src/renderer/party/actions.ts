import { isFighting } from '@shared/base/fight/order'
import type { Campaign } from '@shared/engine/state'
import { labelInText, valueOf } from '@shared/engine/tracks'
import type { BoardRow } from '@shared/world/board'
import { hasMagic, isInPlay, ownedBy } from '@shared/world/find'
import type { Character } from '@shared/world/state'
import { exportList, importList } from '../lists/transfer'
import { goTo } from '../preferences/navigation.svelte'
import { doing } from '../slots/actions'
import { actionsAt, leading, others, present, type Action, type Offered } from '../slots/rule-views'
import { tracksOffBoard } from '../tracks/kinds'
import { openLazyDialog } from '../ui/dialogs'
import { orderItems } from './order.svelte'

export const openBook = (characterId: string) =>
  openLazyDialog(import('./BookDialog.svelte'), { characterId })

function ownActions(campaign: Campaign, character: Character): Offered[] {
  const characterId = character.id
  const magical = hasMagic(character)
  return [
    ownedBy(campaign.items, characterId).map(
      ({ id, name, active, alwaysOn }) =>
        alwaysOn &&
        doing(`Switch ${name} ${active ? 'off' : 'on'}`, { type: 'switchItem', itemId: id, active: !active }),
    ),
    ...actionsAt('character', campaign, character),
    [
      {
        label: 'Use a skill…',
        rare: !magical,
        run: () => openLazyDialog(import('./SkillDialog.svelte'), { characterId }),
      },
      { ...doing('Sleep now', { type: 'sleep', characterIds: [characterId] }), rare: true },
      // An NPC may turn out to be a caster, with no time for a sheet.
      character.npc &&
        !character.group &&
        !magical && {
          label: 'Cast…',
          rare: true,
          run: () => openLazyDialog(import('../cast/CastDialog.svelte'), { characterId }),
        },
    ],
    [
      { label: 'Spells and items…', rare: true, run: () => openBook(characterId) },
      {
        label: 'Adjust numbers…',
        rare: true,
        run: () => openLazyDialog(import('../tracks/AdjustDialog.svelte'), { holderId: characterId }),
      },
      { label: 'Their journal', rare: true, run: () => goTo('journal', characterId) },
      ...tracksOffBoard(campaign, character)
        .filter((track) => magical || valueOf(campaign, track, character) !== (track.start ?? 0))
        .map((track) => ({
          label: `Their ${labelInText(track)}`,
          rare: true,
          run: () => goTo('places', characterId),
        })),
    ],
  ]
}

/** All that can be done with a character, a group or one of its members, in the parts of their menu. */
export function rowActions(campaign: Campaign, row: BoardRow): Action[][] {
  const [character] = row.members
  const characterId = character.id
  const wholeGroup = row.id === character.group?.id || undefined
  const isMember = character.group && !wholeGroup
  return [
    [
      {
        label: wholeGroup ? 'Edit the group…' : 'Edit sheet…',
        run: () => openLazyDialog(import('./SheetDialog.svelte'), { characterId, wholeGroup }),
      },
    ],
    ...actionsAt('row', campaign, row),
    ...(wholeGroup ? [] : ownActions(campaign, character)),
    isFighting(campaign) || isMember ? [] : orderItems(campaign, row),
    [
      !wholeGroup && { ...doing('Retire', { type: 'retire', characterId, retired: true }), rare: true },
      { ...doing('Delete', { type: 'removeCharacter', characterId, wholeGroup }), rare: true, danger: true },
    ],
  ].map(present)
}

export const ADD_CHARACTER: Action = {
  label: 'Add a character',
  run: () => openLazyDialog(import('./SheetDialog.svelte'), {}),
}

export const TRANSFERS: Action[] = [
  { label: 'Import characters…', run: () => importList('characters') },
  { label: 'Export the party as CSV…', run: () => exportList('characters', 'csv') },
  { label: 'Export the party as a workbook…', run: () => exportList('characters', 'xlsx') },
]

/** All that can be done with the board as a whole. Those that lead are buttons under it, and the rest its menu. */
export function boardActions(campaign: Campaign): Action[][] {
  const playing = Object.values(campaign.characters).filter(isInPlay)
  const anyone = playing.length > 0
  const added = actionsAt('board', campaign, playing)
  return [
    leading(added),
    ...others(added).toReversed(),
    [
      anyone && {
        label: 'NPC casts…',
        leads: true,
        run: () => openLazyDialog(import('../cast/CastDialog.svelte'), {}),
      },
      anyone && {
        label: 'Ritual…',
        rare: !playing.some(hasMagic),
        run: () => openLazyDialog(import('../cast/RitualDialog.svelte'), {}),
      },
      anyone &&
        Object.keys(campaign.places).length > 0 && {
          label: 'Move…',
          run: () => openLazyDialog(import('../places/MoveDialog.svelte'), {}),
        },
    ],
  ].map(present)
}

export function retiredActions({ characters }: Campaign): Action[][] {
  const retired = Object.values(characters).filter((character) => character.retired)
  return [
    retired.map(({ id, name }) =>
      doing(`Bring back ${name}`, { type: 'retire', characterId: id, retired: false }),
    ),
    retired.map(({ id, name }) => ({
      ...doing(`Delete ${name}`, { type: 'removeCharacter', characterId: id }),
      danger: true,
    })),
  ]
}
