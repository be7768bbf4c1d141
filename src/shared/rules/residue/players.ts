import { TABLE, type Looking, type RecordDisclosure } from '../../engine/audience'
import type { Campaign } from '../../engine/state'
import { partyKnows } from '../../world/cast/naming'
import type { KnownEffect } from '../../world/rule-set'
import { effectDetail } from './effects'
import { cellsOf, effectName, effectsOf, effectText } from './holders'
import { noResidue } from './modifier'
import type { ResidueEffect } from './schema'
import { randomSpellOf } from './spells'

/** A Random Spell Effect may be of a spell that only an NPC has. */
function knownDetail(effect: ResidueEffect, { campaign, id }: Looking): string {
  const spell = id === 'randomSpell' && randomSpellOf(campaign, effect)
  return spell && !partyKnows(campaign, spell.id) ? '' : effect.detail
}

const effectDisclosure: RecordDisclosure = {
  hidden: ({ revealed }: ResidueEffect) => !revealed,
  fields: {
    amount: TABLE,
    detail: { ...TABLE, seenAs: knownDetail },
    cells: {
      ...TABLE,
      seenAs: ({ cells }: ResidueEffect, { campaign, id }) => cellsOf(campaign, { key: id, cells }),
    },
  },
}

/** The players know only the effects that the GM has revealed: no build-up and no haze. */
export const residueDisclosure: RecordDisclosure = {
  owner: (_, holderId) => holderId,
  fields: { effects: { ...TABLE, each: effectDisclosure } },
  blank: noResidue,
}

export const knownEffects = (campaign: Campaign, holderId: string): KnownEffect[] =>
  effectsOf(campaign, holderId).map((effect) => ({
    name: effectName(campaign, effect),
    detail: effectDetail(effect),
    text: effectText(campaign, effect),
  }))
