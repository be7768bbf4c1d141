import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import { ours } from '../../world/cards'
import { added, edited } from '../../world/facts'
import { callDependents, callsDue } from './calls'
import { effectsCast } from './cast'
import { spellEffectColumns } from './columns'
import { effectsCommands, readSaveAgainst } from './commands'
import { summaryAt } from './effect'
import { effectsDependents, followSpell, refuseBadMeasures } from './spells'
import { effectsDetails, effectsState } from './state'

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof effectsCommands> {}
}

/** What a spell or any other effect does, to whom, and for how long. */
export const effects: RuleSet = {
  id: 'effects',
  name: 'Spell effects',
  details: effectsDetails,
  state: effectsState,
  columns: { spells: spellEffectColumns },
  commands: effectsCommands,
  verbs: [
    { name: 'save', hint: 'against the latest cast, or a kind of magic', group: true, read: readSaveAgainst },
  ],
  cast: effectsCast,
  reactions: [on(added, refuseBadMeasures), on(edited, refuseBadMeasures), on(edited, followSpell)],
  dependents: (campaign, gone) => [...effectsDependents(campaign, gone), ...callDependents(campaign, gone)],
  references: ({ calls, characters }) =>
    Object.values(calls).map(({ targetId }) => ['an attack', targetId, characters]),
  due: callsDue,
  players: { does: (campaign, { level }, spell) => summaryAt(campaign, spell, level) },
  cards: (_, { only }) => [
    {
      id: 'effects',
      title: 'What a spell does',
      points: [
        ours(
          '“Per level” is the caster’s level. Damage and duration are rolled once for all targets. Nobody resists their own spell, healing or armour.',
        ),
        ours(
          `A save that halves takes half the damage and half the time, rounded down.${only('residue', ' A duration that residue shortens is rounded down to whole rounds.')}`,
        ),
        ours(
          `A cast that goes wild${only('residue', ', or bursts into illusion,')} applies nothing: the GM narrates it.`,
        ),
      ],
    },
  ],
}
