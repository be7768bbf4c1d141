import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import { ours } from '../../world/cards'
import { bare } from '../../world/phrase'
import { damaged } from '../pools/blow'
import { concentrationCommands, concentrationDue, oweSave } from './commands'
import { concentrationCast, concentrationDependents, endWhatNobodyHolds } from './ending'
import { concentrationRow } from './row'
import { concentrationRulings, concentrationState } from './state'

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof concentrationCommands> {}
}

/** Spells that last only while their caster holds them. */
export const concentration: RuleSet = {
  ...concentrationRow,
  settings: concentrationRulings,
  state: concentrationState,
  commands: concentrationCommands,
  verbs: [
    bare('concentrate', 'a save to keep concentration', (characterId) => ({
      type: 'concentrationSave',
      characterId,
    })),
    bare('drop', 'what they concentrate on', (characterId) => ({ type: 'endConcentration', characterId })),
  ].map((verb) => ({ ...verb, givesWay: true })),
  cast: concentrationCast,
  reactions: [on(damaged, oweSave)],
  afterwards: endWhatNobodyHolds,
  dependents: concentrationDependents,
  due: concentrationDue,
  cards: ({ rulings, spells }, { by }) =>
    Object.values(spells).some((spell) => spell.concentration)
      ? [
          {
            id: 'concentration',
            title: 'Concentration',
            points: [
              ours(
                'A spell that needs it ends, on all its targets, when its caster starts another, falls or loses their turns.',
              ),
              by(
                'concentrationTarget',
                `Damage asks for a CON save against ${rulings.concentrationTarget} or half the damage, whichever is higher.`,
              ),
            ],
          },
        ]
      : [],
}
