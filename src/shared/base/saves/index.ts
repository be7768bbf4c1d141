import * as v from 'valibot'
import { OWNER, TABLE } from '../../engine/audience'
import type { InputsOf } from '../../engine/command'
import type { RuleSet } from '../../engine/rule-set'
import type { RulingsOf } from '../../engine/settings'
import { field, type ValuesOf } from '../../engine/state'
import { Bonus, Label, titled, whole } from '../../fields'
import type { NumberColumn } from '../../world/columns'
import { savesCards } from './cards'
import { savesCast } from './cast'
import { checkCommands, checkVerb } from './check'
import { spellSaveColumns } from './columns'
import { saveCommands } from './commands'
import { Defence, DodgeTarget, SAVE_KINDS, SaveKind, SAVES } from './kinds'
import { saveLines } from './lines'
import { savesRulings } from './rulings'

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof savesRulings> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof saveCommands & typeof checkCommands> {}
}

const sheet = {
  saveBonus: field(titled('Bonus against magic', Bonus), 0, OWNER),
  /** A null defers to the campaign's setting. */
  psionicSave: field(titled('Save against psionics', v.nullable(whole(1, 30))), null, OWNER),
  dodgeBonus: field(titled('Bonus to dodge', Bonus), 0, OWNER),
  strength: field(v.record(SaveKind, v.optional(titled('Spell strength', Bonus))), {}, OWNER),
}

const spell = {
  defence: field(titled('Resisted by', Defence), 'save', TABLE),
  saveKind: field(titled('Kind of save', SaveKind), 'spell', TABLE),
  /** The stat that saves against it, where the game saves against a caster's DC. */
  saveStat: field(titled('Saved with', Label), '', TABLE),
  dodgeTarget: field(titled('Number to dodge', DodgeTarget), null, TABLE),
  mindAltering: field(titled('Mind-altering', v.boolean()), false, TABLE),
}

declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
  interface SpellDetails extends ValuesOf<typeof spell> {}
}

const strengthColumn = (kind: SaveKind): NumberColumn => ({
  kind: 'number',
  id: `strength-${kind}`,
  heading: `${SAVES[kind].name} strength`,
  min: -1000,
  max: 1000,
  get: (_, { strength }) => strength[kind],
  set: (_, { strength }, bonus) => void (strength[kind] = bonus),
})

export const saves: RuleSet = {
  id: 'saves',
  name: 'Saves',
  details: { characters: sheet, spells: spell },
  kinds: { save: 'Saves' },
  settings: savesRulings,
  commands: { ...saveCommands, ...checkCommands },
  verbs: [checkVerb],
  sheetNumbers: ({ dodgeBonus, saveBonus }) => [
    ['dodge', dodgeBonus],
    ['save', saveBonus],
    // In a rule, "save" is a verb.
    ['save_bonus', saveBonus],
  ],
  sheetWords: {
    save: (saveBonus) => ({ saveBonus }),
    dodge: (dodgeBonus) => ({ dodgeBonus }),
    strength: (spell) => ({ strength: { spell } }),
  },
  columns: {
    characters: {
      own: () => SAVE_KINDS.map(strengthColumn),
      aliases: { saveBonus: ['Save', 'Save vs magic', 'Save vs. magic bonus'], dodgeBonus: ['Dodge'] },
    },
    spells: spellSaveColumns,
  },
  cast: savesCast,
  players: { lines: saveLines },
  cards: savesCards,
}
