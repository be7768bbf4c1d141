import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import type { RulingsOf } from '../../engine/settings'
import { downtimeEnded } from '../../world/downtime/rule'
import { edited, stoppedWork } from '../../world/facts'
import { HOURS, numeric } from '../../world/phrase'
import type { Spell } from '../../world/state'
import { advancementColumns, advancementCommands, xpVerb } from './advancement'
import { researchCards } from './cards'
import { researchClock } from './clock'
import { researchCommands } from './commands'
import { researchDependents } from './dependents'
import { researchDowntime } from './downtime'
import { researchDue } from './due'
import { doubledPrice } from './price'
import { followSpell } from './goal'
import { activeProject, isUnderWay, progressText, projectsOf } from './project'
import { researchRulings } from './rulings'
import { researchDetails, researchReferences, researchState } from './state'
import { bookStudySoFar } from './study'
import { researchUnattended } from './unattended'
import { researchRow } from './row'

const commands = { ...researchCommands, ...advancementCommands }

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof researchRulings> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof commands> {}
}

export const research: RuleSet = {
  ...researchRow,
  details: researchDetails,
  state: researchState,
  references: researchReferences,
  dependents: researchDependents,
  kinds: { research: 'Research', advancement: 'XP and levels' },
  settings: researchRulings,
  commands,
  verbs: [
    {
      ...numeric('study', 'hours', HOURS, (characterId, hours) => ({ type: 'study', characterId, hours })),
      short: 's',
    },
    xpVerb,
  ],
  columns: { characters: advancementColumns },
  cast: { price: doubledPrice },
  reactions: [
    on(stoppedWork, (scene, { id }) => bookStudySoFar(scene, activeProject(scene.campaign, id))),
    on(edited, (scene, spell: Spell, { from }) => from === 'spells' && followSpell(scene, spell)),
    on(downtimeEnded, ({ campaign }) => (campaign.reading = {})),
  ],
  clock: researchClock,
  due: researchDue,
  players: {
    lines: (campaign, { id }) => ({ Project: projectsOf(campaign, id).filter(isUnderWay).map(progressText) }),
    underWay: (campaign, { id }) =>
      projectsOf(campaign, id)
        .filter(isUnderWay)
        .map(({ goal }) => `researching ${goal.name}`),
  },
  downtime: researchDowntime,
  unattended: researchUnattended,
  cards: researchCards,
}
