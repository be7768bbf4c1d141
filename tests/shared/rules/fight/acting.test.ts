import { GAME } from '@shared/game'
import { isConcentrating } from '@shared/base/concentration/held'
import { conditionSways } from '@shared/base/conditions/acting'
import { D20_CONDITIONS, PALLADIUM_CONDITIONS } from '@shared/base/conditions/shipped'
import { actionsLeft } from '@shared/base/fight/actions'
import { boardViewer } from '@shared/views/board'
import { dueList } from '@shared/views/due'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { unlessRefused } from '../../../support/commands'
import { Table } from '../../../support/fight'
import { seededRoller } from '../../../support/game'
import { ghoulFight, riftsMelee } from '../../../support/melee'

/** Jax, Mira and Vask, in that order, with Jax up. */
function fighting(rules = D20_CONDITIONS, actions = 1) {
  const table = new Table().rule('actionsPerRound', actions)
  for (const rule of rules) table.do({ type: 'saveConditionRule', rule })
  for (const [at, name] of ['Jax', 'Mira', 'Vask'].entries())
    table.say(`add ${name} hp 40 ppe 90`).say(`${name} init ${20 - at}`)
  return table.say('fight')
}

const nextOnes = (table, count) => Array.from({ length: count }, () => table.say('next').up)
const rows = ({ campaign }) => boardViewer(GAME)(campaign).sections[0].lines.map(({ actions }) => actions)
const due = ({ campaign }) =>
  dueList(GAME, campaign).flatMap(({ title }) => (title.includes('save') ? title : []))

describe('actions', () => {
  test('a turn spends one, spend takes more, and whoever has none is passed over', () => {
    const table = fighting([], 3).say('jax spend 2').say('vask spend')
    expect(rows(table)).toEqual(['0 left', '3 left', '2 left'])
    expect(() => table.say('vask spend 3')).toThrow('Vask has only 2 actions left in this round.')
    expect(nextOnes(table, 6)).toEqual(['Mira', 'Vask', 'Mira', 'Vask', 'Mira', 'Jax'])
    expect(rows(table)).toEqual(['2 left', '3 left', '3 left'])
  })

  test('with one action each, rows say nothing of them', () => {
    expect(rows(fighting())).toEqual([undefined, undefined, undefined])
  })

  test('someone who delays comes back in after whoever is up, and stays there', () => {
    const table = fighting().say('jax delay')
    expect([table.up, rows(table)[0]]).toEqual(['Mira', 'delaying'])
    expect(table.say('jax resume').up).toBe('Jax')
    expect(nextOnes(table, 4)).toEqual(['Vask', 'Mira', 'Jax', 'Vask'])
  })

  test('a delay can be declared early, and lapses when their next turn comes', () => {
    const table = fighting().say('mira delay')
    expect(nextOnes(table, 3)).toEqual(['Vask', 'Jax', 'Mira'])
    expect(() => table.say('mira resume')).toThrow('Mira is not delaying.')
  })

  test('a jump to someone who meant to delay gives them that turn, and skips no round', () => {
    const table = fighting().say('vask delay').say('next vask')
    expect([table.text, table.campaign.fight.round]).toEqual(['Vask is up', 1])
  })

  test('coming back in after the order has gone round costs no action', () => {
    const table = fighting([], 2).say('next vask').say('vask delay').say('vask resume')
    expect(nextOnes(table, 3)).toEqual(['Mira', 'Vask', 'Jax'])
    expect(table.campaign.fight.round).toBe(2)
  })

  test('a tie can be reordered by a line', () => {
    expect(nextOnes(fighting().say('vask init 19').say('vask earlier'), 2)).toEqual(['Vask', 'Mira'])
  })

  test('whatever is spent, each has as many turns to come as their row says', () => {
    const line = fc.tuple(fc.constantFrom('jax', 'mira', 'vask'), fc.constantFrom('spend', 'spend 2'))
    const lines = fc.array(
      fc.oneof(
        line.map((words) => words.join(' ')),
        fc.constant('next'),
      ),
    )
    fc.assert(
      fc.property(lines, (said) => {
        const table = fighting([], 4)
        for (const one of said) unlessRefused(() => table.say(one))
        const left = Object.values(table.party).flatMap((one) =>
          Array(actionsLeft(table.campaign, one)).fill(one.name),
        )
        const [{ round }, turns] = [table.campaign.fight, []]
        while (table.say('next').campaign.fight.round === round) turns.push(table.up)
        expect(turns.sort()).toEqual(left)
      }),
      { numRuns: 25 },
    )
  })
})

describe('conditions that act', () => {
  test.each([[PALLADIUM_CONDITIONS], [D20_CONDITIONS]])(
    'either spelling of paralysed takes turns away',
    (rules) => {
      const table = fighting(rules).say('mira is paralyzed 2r').say('next')
      expect(table.text).toBe('Vask is up\nMira is paralyzed, and is passed over.')
      expect(nextOnes(table, 4)).toEqual(['Jax', 'Vask', 'Jax', 'Mira'])
    },
  )

  test('a cast by someone who has no turn is pointed out', () =>
    expect(fighting().say('mira is paralysed').say('mira cast 1').text).toContain('Mira is paralysed.'))

  test('without a rule it is a plain chip, and with nobody able the turn still moves', () => {
    expect(fighting([]).say('mira is paralysed').say('next').up).toBe('Mira')
    expect(nextOnes(fighting().say('all are stunned'), 3)).toEqual(['Mira', 'Vask', 'Jax'])
  })

  test('a jump to someone who has no turn says that it stays with them', () => {
    expect(fighting().say('mira is stunned').say('next mira').text).toMatch(/^Mira is up[^]*stays with them/)
  })

  test('damage comes on each turn, through resistance', () => {
    const table = fighting().say('mira resists fire').say('mira is on fire').say('next', 5)
    expect(table.gauges('mira').HP).toBe(38)
  })

  test('a lost turn still has its save, also in a jump and when an earlier entry is amended', () => {
    const table = fighting().say('jax wound 1').say('mira is held').say('next', 12)
    const wound = table.journal.length - 3
    expect([table.up, table.chips('mira')]).toEqual(['Vask', ['held']])
    table.say('next').say('next jax', 13)
    expect(table.chips('mira')).toEqual([])
    const { fight } = table.campaign
    table.amend(wound, { command: table.read('jax wound 2') })
    expect([table.chips('mira'), table.campaign.fight]).toEqual([[], fight])
  })

  test('the working of a roll names the condition, and the players never get a hidden one', () => {
    const table = fighting([{ name: 'cursed', aliases: [], sways: [{ on: 'save', bonus: -3 }], damage: '2' }])
    table.say('mira is cursed hidden').say('next').say('mira save 12', 14)
    expect(table.text).toContain('Mira fails: 14−3 (cursed: −3) against 12')
    expect(table.gauges('mira').HP).toBe(38)
    expect(JSON.stringify(table.journal.map(({ told }) => told))).not.toContain('cursed')
  })

  test('a sway can be on attacks against its holder, in melee or at range', () => {
    const { campaign, party } = fighting().say('mira is prone')
    const edges = (ranged) =>
      conditionSways(campaign, { kind: 'attack', who: party.jax, other: party.mira, ranged }).map(
        ({ edge }) => edge,
      )
    expect([edges(false), edges(true)]).toEqual([['advantage'], ['disadvantage']])
  })

  test('immunity goes by any spelling', () => {
    const table = fighting().say('mira immune paralyzed')
    expect(() => table.say('mira is paralysed')).toThrow('Mira is immune to being paralysed.')
    expect(table.say('mira vask are paralysed').chips('mira')).toEqual([])
    expect(table.chips('vask')).toEqual(['paralysed'])
  })

  test('a rule that cannot be played is refused', () => {
    const saving = (rule) => () =>
      fighting().do({ type: 'saveConditionRule', rule: { name: 'odd', aliases: [], ...rule } })
    expect(saving({ aliases: ['Blind'] })).toThrow('already called “Blind”')
    expect(saving({ damage: 'lots' })).toThrow('Give a number or dice')
  })
})

describe('concentration', () => {
  function holding() {
    const spell = { duration: '10 rounds', defence: 'none', concentration: true }
    const table = fighting()
      .spell('Bless', { ...spell, condition: 'blessed' }, 'mira')
      .spell('Fog', spell, 'mira')
    return table.say('mira cast bless at jax vask', seededRoller(1))
  }
  const blessed = (table) => ['jax', 'vask'].filter((id) => table.chips(id).join().includes('blessed'))

  test('damage asks for a save against 10 or half of it, and a failure ends the spell on everyone', () => {
    const table = holding().say('mira temp 5').say('mira wound 3').say('mira wound 25')
    expect(due(table)).toEqual(['Mira: concentration save against 10, then 12'])
    expect(table.foresee('mira concentrate')).toEqual(['against 10', '55% to keep blessed'])
    expect(blessed(table.say('mira concentrate', 10))).toEqual(['jax', 'vask'])
    expect([blessed(table.say('mira concentrate', 11)), due(table)]).toEqual([[], []])
    expect(blessed(table.undo())).toEqual(['jax', 'vask'])
  })

  test('a blow that fells the caster asks for no save', () =>
    expect(holding().say('mira wound 40').text).not.toContain('needs a save'))

  test('no damage, no save', () => {
    expect(due(holding().say('mira immune fire').say('mira wound 9 fire').say('jax wound 9'))).toEqual([])
  })

  test.each(['mira wound 40', 'mira is stunned', 'mira drop', 'mira cast fog'])('“%s” ends it', (line) => {
    const table = holding().say(line, seededRoller(1))
    expect([blessed(table), due(table)]).toEqual([[], []])
    expect(isConcentrating(table.campaign, table.party.mira)).toBe(line.includes('fog'))
  })

  test('deleting the caster ends it', () => {
    expect(blessed(holding().do({ type: 'removeCharacter', characterId: 'mira' }))).toEqual([])
  })
})

test('nobody saves late against a spell that its caster has let go', () => {
  const web = { duration: '10 rounds', condition: 'webbed', concentration: true }
  const table = fighting().spell('Web', web, 'mira').say('mira cast web', seededRoller(1))
  expect(table.say('jax save', 2).chips('jax')).toEqual(['webbed 10r'])
  expect(table.read('vask save').type).toBe('saveAgainst')
  expect(table.say('mira drop').read('vask save').type).toBe('save')
})

describe('a spell that needs concentration is held for its time', () => {
  const minute = { duration: '1 minute', concentration: true }
  const casting = () =>
    ghoulFight()
      .spell('Beam', { ...minute, damage: '2', onSave: 'halves' }, 'elric')
      .spell('Hold', { ...minute, condition: 'held' }, 'elric')
      .spell('Hex', { defence: 'none', concentration: true }, 'elric')

  test.each([
    ['elric cast hold at ghoul', [20], 'Hold 10r'],
    ['elric cast beam at ghoul', [20], 'Beam 10r'],
    ['elric cast hex', [], 'Hex'],
    ['elric cast hex at dorn', [], 'Hex'],
  ])('on its caster, if “%s” leaves nothing on anyone', (line, dice, chip) => {
    const table = casting().say(line, ...dice)
    expect([table.chips('elric'), table.chips('ghoul')]).toEqual([[chip, 'concentrating'], []])
    expect(due(table.say('elric wound 1'))).toHaveLength(1)
    expect(table.say('elric drop').chips('elric')).toEqual([])
  })

  test('through late saves, until it catches someone', () => {
    const table = casting().say('elric cast hold').say('+2r').say('ghoul save', 20)
    expect(table.chips('elric')).toEqual(['Hold 8r', 'concentrating'])
    table.say('dorn save', 1)
    expect([table.chips('elric'), table.chips('dorn')]).toEqual([['concentrating'], ['held 10r']])
  })

  test('and no longer: it then strikes nobody, and no save is owed for it', () => {
    const table = casting().say('elric cast hold').say('elric wound 1').say('+2m')
    expect([table.read('ghoul save').type, table.party.elric.concentrationSaves]).toEqual(['save', []])
  })

  test('and an attack with it waits in Due only so long', () => {
    const table = fighting().spell('Arc', { ...minute, defence: 'attack' }, 'mira')
    expect(Object.keys(table.say('mira cast arc at jax', 9).campaign.calls)).toHaveLength(1)
    expect(table.say('mira drop').campaign.calls).toEqual({})
  })
})

test('a spell that is named like a condition acts on its targets, and not on the caster who times it', () => {
  const table = riftsMelee().spell('Blind', { duration: '1 minute' }, 'mira').say('mira immune blinded')
  const chance = (line) => table.foresee(line)[0]
  expect(table.say('mira cast blind').chips('mira')).toEqual(['Blind 4r'])
  table.say('jax save', 1)
  expect(['mira pistol merc 1', 'jax rifle merc 1'].map(chance)).toEqual([
    '75% to hit Merc 1',
    '35% to hit Merc 1',
  ])
})

test('a condition that is renamed still acts under its old name', () => {
  const table = fighting().say('mira is incapacitated')
  const rule = { name: 'out cold', aliases: [], noTurn: true }
  expect(table.do({ type: 'saveConditionRule', rule, was: 'incapacitated' }).say('next').up).toBe('Vask')
})

test('words that read like a resistance say how to give one, only where conditions act', () => {
  expect(fighting().say('mira is resistant to fire').text).toContain('type: resists fire')
  expect(fighting([]).say('mira is resistant to fire').text).not.toContain('plain condition')
})
