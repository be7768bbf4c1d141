import { amount, choice, provenanceAmong } from '../../engine/settings'

export const savesRulings = {
  spellSave: choice(
    { title: 'A spell’s save', provenance: 'default', why: 'Games differ. Choosing a game sets it.' },
    { byKind: 'Goes by the kind of magic', casterDc: 'Is the save that it names, against the caster’s DC' },
  ),
  psionicSave: amount(
    {
      title: 'Save against psionics',
      why: 'Mind-altering magic uses it, and the source gives only the master psionic’s 10. A character may have their own.',
    },
    15,
    1,
    30,
  ),
  dodgeTarget: amount(
    { title: 'Dodging a spell', why: 'The source speaks of a fixed dodge number of 18.' },
    18,
    1,
    40,
  ),
  mindStrength: choice(
    {
      title: 'Strength in mind-altering magic',
      provenance: 'ruling',
      why: 'The save against psionics may replace only the base number, or the whole target.',
    },
    { counts: 'Still counts', ignored: 'Does not count' },
  ),
}

export const provenanceOf = provenanceAmong(savesRulings)
