import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import type { Campaign } from '../../engine/state'
import { slept, sleptNight, tookRest } from '../../world/facts'
import type { Character } from '../../world/state'
import { lostSpellsCommands, lostSpellsVerbs, regain } from './commands'
import { lostSpellsState, spellsLostBy } from './state'

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof lostSpellsCommands> {}
}

const chips = (campaign: Campaign, character: Character) =>
  spellsLostBy(campaign, character).map(({ name }) => ({ text: `${name} lost`, warning: true }))

/** Spells that a rule, or the GM, has taken away until their caster rests. */
export const lostSpells: RuleSet = {
  id: 'lostSpells',
  name: 'Lost spells',
  state: lostSpellsState,
  commands: lostSpellsCommands,
  verbs: lostSpellsVerbs,
  reactions: [
    on(tookRest, (scene, one: Character) => regain(scene, one)),
    ...[slept, sleptNight].map((fact) => on(fact, (scene, one: Character) => regain(scene, one))),
  ],
  cast: {
    steps({ caster, spells, scroll, item }) {
      if (caster.lostSpells.length === 0 || scroll || item) return {}
      const lost = spells.filter(({ id }) => caster.lostSpells.includes(id))
      return { objections: lost.map(({ name }) => `${caster.name} has lost ${name} until they rest.`) }
    },
  },
  *references({ characters, spells }) {
    for (const { name, lostSpells } of Object.values(characters))
      for (const id of lostSpells) yield [name, id, spells]
  },
  *dependents({ characters }, { from, id }) {
    for (const one of from === 'spells' ? Object.values(characters) : [])
      if (one.lostSpells.includes(id))
        yield ['', () => (one.lostSpells = one.lostSpells.filter((other) => other !== id))]
  },
  chips,
  players: { chips },
}
