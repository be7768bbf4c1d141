import { preview } from '@shared/engine/preview'
import { GAME } from '@shared/game'
import { upNow } from '@shared/base/fight/order'
import { chipsOf, gaugesOf } from '@shared/views/gauges'
import { readQuickEntry } from '@shared/quick-entry/read'
import { Game } from './game'

/** A game that is played by lines of quick entry. Characters' ids are the first words of their names. */
export class Table extends Game {
  read(line) {
    const id = /^add @?(\w+)/.exec(line)?.[1].toLowerCase() ?? 'new'
    const { command, needs } = readQuickEntry(
      GAME,
      this.campaign,
      line,
      this.party[id] || this.party[`${id}-1`] ? `${id}2` : id,
    )
    if (!command) throw new Error(`“${line}” is no command: ${needs}`)
    return JSON.parse(JSON.stringify(command))
  }

  say(line, ...dice) {
    return this.do(this.read(line), ...dice)
  }

  foresee(line) {
    return preview(GAME, this.campaign, this.read(line)).prospects.map(({ text }) => text)
  }

  spell(name, details, ...knownBy) {
    const id = name.toLowerCase().replaceAll(' ', '-')
    for (const characterId of knownBy.length > 0 ? knownBy : [undefined])
      this.do({ type: 'saveSpell', id, characterId, spell: { ...GAME.blank('spells'), name, ...details } })
    return this
  }

  /** Each gauge's value, by label. */
  gauges(id) {
    return Object.fromEntries(
      gaugesOf(GAME, this.campaign, this.party[id]).map(({ track, value }) => [track.label, value]),
    )
  }

  chips(id) {
    return chipsOf(GAME, this.campaign, this.party[id]).map(({ text }) => text)
  }

  get up() {
    return upNow(GAME, this.campaign)?.name
  }
}

/** Vask, Mira, six cultists and Rook in a hall, with that order typed in. */
export function hall() {
  const table = new Table()
  table.do({ type: 'savePlace', id: 'hall', place: { ...GAME.blank('places'), name: 'Hall' } })
  table.say('add Mira level 6 ppe 120 hp 30 sdc 20 save 3').say('add Rook hp 22 save 6').say('all go hall')
  table.say('add @Vask level 9 ppe 220 hp 48 strength 3').say('add @Cultist x6 hp 12')
  table.spell(
    'Agony',
    { level: 7, cost: 20, range: '60 feet', duration: '4 rounds', condition: 'in agony', kind: 'body' },
    'vask',
  )
  table.spell(
    'Fire Rain',
    {
      level: 7,
      cost: 10,
      range: '10 feet per level',
      damage: '1D6 per level',
      onSave: 'halves',
      kind: 'combat',
    },
    'mira',
  )
  table.spell(
    'Stone Skin',
    { level: 2, cost: 5, range: 'Self', duration: '1 melee per level', armour: '10' },
    'vask',
    'mira',
  )
  table.spell('Dart', { level: 1, cost: 1, damage: '1d4', defence: 'dodge', range: '100 feet' }, 'mira')
  return table.say('vask init 18').say('mira init 15').say('cultist init 12').say('rook init 9')
}
