import { GAME } from '@shared/game'
import { readQuickEntry } from '@shared/quick-entry/read'
import { mentions } from '@shared/words'
import { expect, test } from 'vitest'
import { Game } from '../../support/game'

const { campaign: sample } = Game.sample()
const named = (record, ...names) =>
  Object.fromEntries(names.map((name) => [name, { ...record, id: name, name }]))
const campaign = {
  ...sample,
  characters: {
    ...sample.characters,
    ...named(sample.characters.corvin, 'Cora', 'Sister Grey', 'Sister Gold'),
  },
  spells: { ...sample.spells, ...named(sample.spells['bone-spear'], 'Storm Bite', 'Storm Wall') },
  places: { ...sample.places, ...named(sample.places.crypt, 'Tower Top', 'Tower Foot') },
}

test.each([
  ['cor cast 5 x2', 'Corvin', 'Corvin cast 5 x2 '],
  ['sis g wound 4', 'Sister Gold', 'Sister Gold wound 4 '],
  ['dara cor go crypt', 'Cora', 'Dara Cora go crypt '],
  ['corvin cast storm x2 12ppe', 'Storm Wall', 'Corvin cast Storm Wall x2 12ppe '],
  ['roll res tower +10', 'Tower Top', 'roll Residue Tower Top +10 '],
  ['tower unstable 35', 'Tower Foot', 'Tower Foot unstable 35 '],
])('picking from the choices for “%s” keeps the rest of the line', (line, pick, whole) => {
  const { command, completions } = readQuickEntry(GAME, campaign, line, 'new')
  expect(command).toBeUndefined()
  expect(completions.find(({ label }) => label === pick).line).toBe(whole)
  expect(readQuickEntry(GAME, campaign, whole, 'new').command).toBeDefined()
})

test.each([
  ['Éowyn rides', 'eowyn'],
  ['Eowyn rides', 'ÉOWYN'],
  ['Þórdís and Søren', 'soren thordis'],
  ['The GM’s ruling', "gm's"],
])('“%s” is found by “%s”', (text, query) => expect(mentions(text, query)).toBe(true))
