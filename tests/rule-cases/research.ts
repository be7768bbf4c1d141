import { GAME } from '@shared/game'
import { gateChance, researchChance } from '@shared/rules/research/chance'
import { studyDays } from '@shared/rules/research/duration'
import { learnLevel } from '@shared/rules/research/foreign'
import { castingCost } from '@shared/rules/research/price'
import { blankApproach } from '@shared/rules/research/inquiry'
import { learningOf } from '@shared/rules/research/learning'

export const researchKinds = {
  'research.learn': ({ int = 0, level = 0, offList = false, libraryValue = 0, assistants = 0 }) => {
    const { target, chance, gold } = learningOf(GAME.standardRulings, {
      int,
      level,
      offList,
      libraryValue,
      assistants,
    })
    return { target: target.value, chance: chance.value, gold: gold.value }
  },

  'research.foreign': ({ level = 0, cost = 0, known = 0, nonCaster = false, iq = 0 }) => ({
    learnLevel: learnLevel(level, { known, nonCaster }).value,
    cost: castingCost(cost, { known, nonCaster }).value,
    gateChance: gateChance(iq, level).value,
  }),

  'research.chance': (input) => {
    const { iq = 0, me = 0, principles = 0, casterLevel = 0, developed = 0, inexperienced = false } = input
    const { level = 0, similarLevels = [], libraryHours = 0, mentor = 0, ...circumstances } = input
    const inquiry = {
      researcher: { iq, me, principles, level: casterLevel, developed, inexperienced },
      level,
      stranger: null,
      approach: {
        ...blankApproach(),
        libraryRate: 1,
        ...circumstances,
        similarLevel: Math.max(0, ...similarLevels),
        formula: 'incomplete',
        libraryHours,
        mentor: mentor !== 0,
        mentorBonus: mentor,
        // The cases give finished percentages.
        unbounded: true,
      },
    }
    return {
      chance: researchChance(GAME.standardRulings, inquiry).value,
      days: studyDays(GAME.standardRulings, inquiry).value,
    }
  },
}
