import type { Campaign } from '../../engine/state'
import { signed } from '../../words'
import type { Character } from '../../world/state'
import { SAVE_KINDS, SAVES } from './kinds'

/** What a character adds to their own saves, and to the saves against their magic. An NPC has only what is their own. */
export function saveLines({ rulings }: Campaign, character: Character) {
  const { npc, saveBonus, dodgeBonus, psionicSave, strength } = character
  // Where saves are made with stats, the usual numbers say nothing.
  const isInFull = !npc && rulings.spellSave !== 'casterDc'
  const saves: [own: number | null, text: string][] = [
    [saveBonus, `${signed(saveBonus)} against magic`],
    [dodgeBonus, `${signed(dodgeBonus)} to dodge`],
    [psionicSave, `${psionicSave ?? rulings.psionicSave} or more against psionics`],
  ]
  return {
    Saves: saves.flatMap(([own, text]) => (own || isInFull ? text : [])),
    Casting: SAVE_KINDS.flatMap((kind) =>
      strength[kind] ? `${SAVES[kind].name} strength ${signed(strength[kind])}` : [],
    ),
  }
}
