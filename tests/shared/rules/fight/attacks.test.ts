import { attackText, readAttack } from '@shared/base/attacks/text'
import { actionsLeft } from '@shared/base/fight/actions'
import { preview } from '@shared/engine/preview'
import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { readQuickEntry } from '@shared/quick-entry/read'
import { dueList } from '@shared/views/due'
import { referenceCards } from '@shared/views/reference'
import { describe, expect, test } from 'vitest'
import { Table } from '../../../support/fight'
import { Game, seededRoller } from '../../../support/game'
import { ghoulFight, riftsMelee } from '../../../support/melee'

const last = (table) => table.journal.at(-1)
const labels = (table) => last(table).rolls.map(({ label }) => label)
const mdc = (table, id) => table.gauges(id)['M.D.C.']

describe('an attack in one line', () => {
  test.each([
    ['rifle +4 4d6 md ranged', { name: 'Rifle', bonus: 4, damage: '4d6 md', ranged: true }],
    ['knife 1d6', { name: 'Knife', bonus: 0, damage: '1d6', ranged: false }],
    ['Sword +1 +5 1d8 +3 melee', { name: 'Sword +1', bonus: 5, damage: '1d8 +3' }],
    ['whip +2 1d4 and exhausted 1', { condition: 'exhausted 1' }],
    ['whip +2 1d4 and exhausted 1 for one hour', { condition: 'exhausted 1', duration: 'one hour' }],
    ['howl +0 and running for cover', { condition: 'running for cover' }],
    ['club −1 2', { bonus: -1, damage: '2' }],
    ['brand +5 1d8 slashing and 1d6 fire', { damage: '1d8 slashing', extra: '1d6 fire' }],
    [
      'net +3 ranged and restrained for 1 melee',
      { damage: '', condition: 'restrained', duration: '1 melee' },
    ],
    [
      'claws +4 2d4 save CON 10 paralysed 2r',
      { save: { stat: 'con', target: 10 }, condition: 'paralysed', duration: '2r' },
    ],
    [
      'bite +5 1d8, save con dc 11 or 2d8 poison half and sick for 1d4 hours',
      { saveDamage: '2d8 poison', onSave: 'halves', condition: 'sick', duration: '1d4 hours' },
    ],
  ])('“%s” is read, and reads back as it is written', (text, attack) => {
    expect(readAttack(text)).toMatchObject(attack)
    expect(readAttack(attackText(readAttack(text)))).toEqual(readAttack(text))
  })

  test.each([
    ['potion', /a name, a bonus and damage/],
    ['axe +2 1d8+str', /a number in place of “str”/],
    ['axe +2 sharp', /no number or dice/],
    ['axe +2 1d8 save con', /its stat and number/],
    ['axe +2 1d8 save con 12', /what the save is against/],
    ['axe +2 1d8 and dazed for 3 bananas', /unit of time/],
  ])('“%s” is refused', (text, why) => expect(() => readAttack(text)).toThrow(why))

  test('a namesake is replaced, and “has no” takes it away', () => {
    const table = riftsMelee().say('jax has rifle +7 5d6 md ranged').say('jax has no vibro')
    expect(table.party.jax.attacks.map(attackText)).toEqual(['Rifle +7 5d6 md ranged'])
  })
})

describe('against a parry or a dodge', () => {
  test('the dice are the attack, the defence and the damage, in one entry', () => {
    const table = riftsMelee()
    const before = table.campaign
    table.say('jax vibro merc 1', 10, 12, 3, 4)
    expect(labels(table)).toEqual([
      'Jax’s Vibro-blade to hit Merc 1 (needs −1)',
      'Merc 1’s parry (needs 13)',
      'Vibro-blade’s damage, 2d6',
    ])
    expect(table.text).toContain('Jax hits Merc 1: 10+6 = 16 against a parry of 12+3 = 15')
    expect(mdc(table, 'merc-1')).toBe(293)
    expect(table.undo().campaign).toEqual(before)
  })

  test('a tie defends, and only a natural 20 defends against one', () => {
    const table = riftsMelee().say('jax vibro merc 1', 10, 13)
    expect(table.text).toContain('Merc 1 parries Jax')
    expect(mdc(table.say('jax vibro merc 1', 20, 20), 'merc-1')).toBe(300)
    expect(mdc(table.say('jax vibro merc 1 -20', 20, 19, 3, 4), 'merc-1')).toBe(286)
  })

  test('a shot needs 8, and is not parried', () => {
    const table = riftsMelee()
    expect(table.foresee('jax rifle merc 1')).toEqual([
      '85% to hit Merc 1',
      'Merc 1 cannot parry at range',
      '4d6 M.D.',
    ])
    expect(table.say('jax rifle merc 1', 3).text).toContain('Jax misses Merc 1: 3+4 = 7 against 8')
    expect(() => table.say('jax rifle merc 1 parry')).toThrow('Merc 1 cannot parry at range.')
  })

  test('a dodge costs an action only if it is rolled, and none is left to the spent', () => {
    const table = riftsMelee().say('fight')
    const left = () => actionsLeft(table.campaign, table.party.mira)
    table.say('merc 1 attack mira dodge', 1)
    expect(left()).toBe(4)
    for (const more of [3, 2, 1, 0]) {
      table.say('merc 1 attack mira dodge', 10, 20)
      expect(left()).toBe(more)
    }
    expect(() => table.say('merc 1 attack mira dodge')).toThrow('Mira has no action left to dodge.')
    table.spell('Dart', { damage: '1 md', defence: 'dodge' }).say('jax cast dart at mira')
    expect(mdc(table, 'mira')).toBe(349)
  })

  test('someone who is paralysed does not defend', () => {
    const table = riftsMelee().say('merc 1 is paralysed').say('jax vibro merc 1', 10, 3, 4)
    expect(table.text).toContain('Merc 1 is paralysed, and cannot parry.')
  })

  test('nobody who is down or has fainted parries, or dodges a spell', () => {
    const table = riftsMelee().spell('Dart', { damage: '1', defence: 'dodge' }, 'jax')
    table
      .say('add Al hp 5')
      .say('al wound 5')
      .say('add Fay int 14 hp 4')
      .say('fay cast 3', ({ count, sides }) => ({ faces: Array(count).fill(sides) }))
    expect(table.foresee('jax vibro fay')).toContain('Fay is in a faint, and cannot parry')
    expect(table.foresee('jax dart at al')).toContain('Al is down, and cannot dodge')
    expect(table.say('jax dart at al').text).toContain('Al is down, and cannot dodge.')
  })

  test('chances that differ within a group say whose they are', () => {
    const table = riftsMelee().say('merc 1 is blinded').say('merc 2 is paralysed')
    const chances = (line) => table.foresee(line).filter((text) => text.includes('%'))
    expect(chances('jax rifle merc 1 3')).toEqual(['85% to hit each Merc'])
    expect(chances('jax vibro merc 2 3 4')).toEqual([
      '100% to hit Merc 2',
      '61.5% to hit each of Merc 3 and Merc 4',
    ])
    expect(chances('merc attack jax')).toEqual(['Merc 1: 30% to hit Jax', 'Merc ×4: 80% to hit Jax'])
  })

  test('a volley is one entry, with a roll for each who stands', () => {
    const table = riftsMelee().say('merc 2 wound 999 md').say('merc 2 wound 99')
    const entries = table.journal.length
    table.say('merc attack jax', 9, 1, 1, 2, 9, 2, 2, 3, 4)
    expect(table.journal.length).toBe(entries + 1)
    expect(table.text).toMatch(/^Merc ×5 attack Jax with Carbine\n[^]*2 of 5 hit[^]*450 → 444$/)
    expect(mdc(table, 'jax')).toBe(444)
    // Each keeps their own dice when the first is left out.
    const { seq, command } = last(table)
    table.amend(seq, { command: { ...command, characterIds: command.characterIds.slice(1) } })
    expect(mdc(table, 'jax')).toBe(446)
  })

  test('a volley says what its chance becomes once the target can dodge no more', () => {
    expect(riftsMelee().say('fight').foresee('merc attack mira dodge')).toContain('80% after Mira’s 4 dodges')
  })

  test('attackers share out their targets, and one at a group takes the first who stands', () => {
    const table = riftsMelee().say('merc 1 wound 999 md').say('merc 1 wound 99')
    expect(table.read('jax rifle merc').targetIds).toEqual(['merc-2'])
    table.say('merc 2 3 4 carbine jax mira', 1, 1, 1)
    expect(labels(table).map((label) => /hit (\w+)/.exec(label)[1])).toEqual(['Jax', 'Mira', 'Jax'])
  })

  test('an amended target takes the same dice', () => {
    const table = riftsMelee().say('jax rifle merc 1', 10, 1, 2, 3, 4)
    const { seq, command } = last(table)
    table.amend(seq, { command: { ...command, targetIds: ['merc-2'] } })
    expect([mdc(table, 'merc-1'), mdc(table, 'merc-2')]).toEqual([300, 290])
  })

  test('the players get no numbers, no foe’s weapon and no hidden name', () => {
    const table = riftsMelee().say('merc 1 attack jax', 10, 1, 1)
    expect(last(table).told).toBeUndefined()
    expect(last(table.say('jax rifle merc 1', 1)).told).toEqual({
      title: 'Jax attacks with Rifle',
      lines: [],
    })
    table.say('merc known as Soldier').say('merc 1 attack jax', 10, 1, 1)
    expect(last(table).told).toEqual({
      title: 'Soldier 1 attacks Jax',
      lines: ['Soldier 1 hits Jax.', 'Jax: M.D.C. 448 → 446'],
    })
  })

  test('a melee of 50 actions takes one line for each', () => {
    const table = riftsMelee().say('fight')
    table.do({ type: 'editCharacter', characterId: 'merc-3', sheet: { usualDefence: 'dodge' } })
    const LINES = {
      Jax: ['jax rifle merc 1', 'jax vibro merc 2', 'jax attack merc 3'],
      Mira: ['mira pistol merc 4', 'mira attack merc 5 +2'],
      Merc: ['merc attack jax', 'merc attack jax mira'],
    }
    const start = table.journal.length
    for (let action = 0; action < 50; action++) {
      const lines = LINES[table.up]
      table.say(lines[action % lines.length], seededRoller(action * 7919))
      table.do({ type: 'nextTurn' }, seededRoller(action))
    }
    const entries = table.journal.slice(start).filter(({ kind }) => kind !== 'fight')
    expect(entries.map(({ kind }) => kind)).toEqual(Array(50).fill('attack'))
    const dealt = entries.flatMap(({ facts }) => facts.filter(({ kind }) => kind === 'dealt'))
    const lost = Object.values(table.party).reduce((total, { spent }) => total + (spent['pool-mdc'] ?? 0), 0)
    expect(dealt.length).toBeGreaterThan(40)
    expect(lost).toBe(dealt.reduce((total, { data }) => total + data.points, 0))
  })
})

describe('against AC', () => {
  test('a critical rolls its dice twice but not its bonus, and a natural 1 misses', () => {
    const table = ghoulFight().say('dorn axe ghoul', 20, 7, 8)
    expect(table.gauges('ghoul').HP).toBe(12)
    expect(table.say('dorn axe ghoul +20', 1).text).toContain('Dorn misses Ghoul')
  })

  test('the save comes after a hit, and a critical does not double what it guards', () => {
    const table = ghoulFight()
    expect(table.foresee('ghoul claws dorn adv').slice(0, 2)).toEqual([
      '69.75% to hit Dorn, with advantage',
      'Dorn 35% to fail the save',
    ])
    table.say('ghoul claws dorn', 12, 8, 1, 1)
    expect([table.gauges('dorn').HP, table.chips('dorn')]).toEqual([36, []])
    table.say('ghoul has bite +2 1d4 plus 1d4 cold save con 10 or 1d8 poison half and sick for 1 minute')
    table.say('ghoul bite dorn', 20, 8, 1, 1, 2, 2, 7)
    expect([table.gauges('dorn').HP, table.chips('dorn')]).toEqual([27, []])
    table.say('ghoul claws dorn', 12, 7, 1, 1)
    expect(table.chips('dorn')).toEqual([expect.stringContaining('paralysed')])
  })

  test.each([
    ['dorn axe rat', 'Rat has no AC.'],
    ['elric cast ray at rat', 'Rat has no AC.'],
    ['dorn axe ghoul dodge', 'nobody parries or dodges'],
    ['dorn axe dorn', 'Nobody attacks themselves.'],
    ['elric attack ghoul', 'Elric has no attack yet.'],
    ['dorn elric attack ghoul', 'Elric has no attack yet.'],
  ])('“%s” says what it lacks', (line, why) => {
    const table = ghoulFight().say('add @Rat hp 2').spell('Ray', { defence: 'attack', damage: '1d8' })
    expect(() => table.say(line)).toThrow(why)
    expect(() => table.foresee(line)).toThrow(why)
  })

  test('a spell may be an attack, or be saved against by a stat', () => {
    const table = ghoulFight()
      .spell('Spark', { level: 0, defence: 'attack', damage: '1d10 fire' }, 'elric')
      .spell('Blast', { level: 3, saveStat: 'DEX', damage: '8 fire', onSave: 'halves' }, 'elric')
    expect(table.foresee('elric spark at ghoul')).toContain('75% to hit Ghoul')
    expect(table.say('elric spark at ghoul', 6, 9).gauges('ghoul').HP).toBe(21)
    expect(table.foresee('elric blast at ghoul')).toEqual(
      expect.arrayContaining(['save dex 14', 'Ghoul 55% to fail']),
    )
    expect(table.say('elric blast at ghoul', 12).gauges('ghoul').HP).toBe(17)
  })
})

describe('with no game chosen', () => {
  const armed = () => new Table().say('add Ada hp 9').say('add Bo hp 9').say('ada has club +2 1d6')

  test('the GM says in Due whether it hits', () => {
    const table = armed().say('ada club bo', 11)
    const [due] = dueList(GAME, table.campaign)
    expect([due.title, table.gauges('bo').HP]).toEqual(['Ada’s Club at Bo: 11+2 = 13', 9])
    const [hit, miss] = due.actions
    expect(table.do(hit.command, 4).gauges('bo').HP).toBe(5)
    expect(() => table.do(miss.command)).toThrow('no longer waits')
    expect(table.undo().do(miss.command).gauges('bo').HP).toBe(9)
    expect(dueList(GAME, table.campaign)).toEqual([])
  })

  test('a roll that the GM overrules waits for nothing, nor does one at someone who is deleted', () => {
    const table = armed()
    const { campaign } = run(GAME, table.campaign, table.read('ada club bo'), () => ({
      faces: [2],
      ruled: true,
    }))
    expect([campaign.calls, campaign.characters.bo.wounds]).toEqual([{}, 2])
    table.say('ada club bo', 11).do({ type: 'removeCharacter', characterId: 'bo' })
    expect(table.campaign.calls).toEqual({})
  })

  test('a spell that waits in Due follows its new name', () => {
    const table = armed().spell('Ray', { defence: 'attack' }).say('ada cast ray at bo', 9)
    table.do({ type: 'saveSpell', id: 'ray', spell: { name: 'Beam' } })
    expect(dueList(GAME, table.campaign).map(({ title }) => title)).toEqual(['Ada’s Beam at Bo: 9'])
  })

  test('a campaign in which nobody has an attack offers none', () => {
    const { campaign } = Game.sample()
    expect(readQuickEntry(GAME, campaign, 'corvin att', 'new').command.type).toBe('skill')
    expect(referenceCards(GAME, campaign).map(({ id }) => id)).not.toContain('attacks')
    expect(referenceCards(GAME, armed().campaign).map(({ id }) => id)).toContain('attacks')
  })

  test('a spell may have its own number to dodge', () => {
    const table = armed().spell('Dart', { damage: '1', defence: 'dodge', dodgeTarget: 11 })
    const { prospects } = preview(GAME, table.campaign, table.read('ada cast dart at bo'))
    expect(prospects.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['dodge 11', 'Bo 50% to be hit']),
    )
  })
})
