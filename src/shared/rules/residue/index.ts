import type { InputsOf } from '../../engine/command'
import type { RuleSet } from '../../engine/rule-set'
import type { RulingsOf } from '../../engine/settings'
import { residueCards } from './cards'
import { residueCast } from './cast'
import { effectChips, residuePlaceChips } from './chips'
import { residueClock, residueTimers } from './clock'
import { residueCommands } from './commands'
import { residueDependents } from './dependents'
import { residueTwists, strengthPenalties } from './distortions'
import { residueDowntime } from './downtime'
import { residueDue } from './due'
import { strayThoughts } from './effects'
import { instability } from './instability'
import { outbreakCommands } from './outbreaks'
import { knownEffects } from './players'
import { meditationShare, poolCommands, ppeColumn, recoverablePpe, regainPpe } from './pool'
import { hasPool, PPE, residueRow } from './row'
import { residueReactions } from './reactions'
import { residueRulings } from './rulings'
import { residueDetails, residueReferences, residueState } from './state'
import { BUILT_IN_TABLES } from './tables'
import { residueUnattended } from './unattended'
import { readInstability, residueVerbs } from './verbs'

const commands = { ...residueCommands, ...poolCommands, ...outbreakCommands }

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof residueRulings> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof commands> {}
}

export const residue: RuleSet = {
  ...residueRow,
  runsWhileOff: true,
  casting: {
    id: 'ppe',
    name: PPE,
    unit: PPE,
    forStrangers: true,
    fits: ({ maxPpe = 0 }) => maxPpe > 0,
    hint: (_, spell, cost) => `${spell.cost}${cost > spell.cost ? ` × ${cost / spell.cost}` : ''} P.P.E.`,
    isReady: (caster, _, cost) => !hasPool(caster) || caster.ppe >= cost,
  },
  details: residueDetails,
  state: residueState,
  tables: BUILT_IN_TABLES,
  references: residueReferences,
  dependents: residueDependents,
  kinds: { residue: 'Residue' },
  settings: residueRulings,
  commands,
  verbs: residueVerbs,
  readLine: readInstability,
  rolls: {
    residue: {
      name: 'Residue',
      command: (holderId, modifier) => ({ type: 'rollResidue', holderId, modifier }),
    },
  },
  names: {
    instability: {
      of: 'holder',
      read(campaign, id) {
        const place = campaign.places[id ?? '']
        return place ? instability(campaign, place).value : 0
      },
    },
  },
  cast: residueCast,
  saveKinds: {
    ward: true,
    circle: true,
    glyph: true,
    line: true,
    alchemy: true,
    herbal: true,
    chi: true,
    calligraphy: true,
  },
  strength: strengthPenalties,
  twists: residueTwists,
  sheetWords: { ppe: (maxPpe) => ({ maxPpe, casting: 'ppe' }) },
  columns: {
    characters: {
      own: () => [ppeColumn],
      aliases: { ppe: ['Potential Psychic Energy', 'Mana', 'MP', 'Spell points', 'Magic points'] },
    },
  },
  skill: strayThoughts,
  rest: {
    ppe(scene, character, ppe) {
      if (hasPool(character) && character.ppe < character.maxPpe) regainPpe(scene, character, ppe)
    },
  },
  recovers: () => [recoverablePpe],
  meditates: meditationShare,
  reactions: residueReactions,
  timers: residueTimers,
  clock: residueClock,
  due: residueDue,
  // They name effects by the campaign's tables, so they are not in the row that is drawn first.
  chips: effectChips,
  placeChips: residuePlaceChips,
  downtime: residueDowntime,
  unattended: residueUnattended,
  players: { effects: knownEffects },
  cards: residueCards,
}
