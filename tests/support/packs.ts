import { GAME } from '@shared/game'
import { contentsOf, importing } from '@shared/pack-file/contents'
import { readPack } from '@shared/pack-file/read'
import { SHIPPED } from '@shared/pack-file/shipped'
import { Table } from './fight'

export { SURGE } from './surge'

const slug = (name) => name.toLowerCase().replace(/\W+/g, '-')

const shippedPack = (name) => SHIPPED.find((pack) => pack.name === name)

/** The command that adds a pack: one that ships, by its name, or one given as a file's text or data. */
export function addingPack(campaign, pack) {
  if (typeof pack === 'string' && pack.includes('\n'))
    return readPack(GAME, campaign, pack, `pack-${campaign.packs.length}`)
  const file = typeof pack === 'string' ? shippedPack(pack) : { residuum: 'rules', name: 'Mine', ...pack }
  return importing(campaign, contentsOf(file), slug(file.name))
}

/** Mira, who casts, and Rook, who does not, in a hall, with no built-in price of magic and these packs. */
export function withPacks(...packs) {
  const table = new Table()
  for (const ruleSet of ['addiction', 'fatigue', 'residue'])
    table.do({ type: 'setRuleSet', ruleSet, on: false })
  table.do({ type: 'savePlace', id: 'hall', place: { ...GAME.blank('places'), name: 'Hall' } })
  table.say('add Mira level 6 ppe 120 hp 30').say('add Rook hp 22').say('all go hall')
  for (const pack of packs) table.do(addingPack(table.campaign, pack))
  return table
}
