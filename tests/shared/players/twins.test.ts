import { ruleNamed } from '@shared/base/conditions/rules'
import { GAME } from '@shared/game'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aimed, among, idIn } from '../../support/aim'
import { anyStep, FIELDS, ofType } from '../../support/commands'
import { eventful } from '../../support/eventful'
import { Game, seededRoller } from '../../support/game'
import { addingPack } from '../../support/packs'
import { FOE_NAMES, heldSpells, isHiddenTurn, Twins } from '../../support/twins'

const PACK = {
  tracks: [
    { name: 'Dread' },
    { name: 'Doom', on: 'party' },
    { name: 'Mood', players: 'stage', start: 500, stages: { 90_000: 'grim' } },
    { name: 'Luck', players: 'number', stages: { 9: 'lucky' } },
    { name: 'Rot', on: 'place', players: 'number' },
    { name: 'Hunger', on: 'party', players: 'number' },
  ],
  tables: [
    { name: 'Omens', rows: ['A crow lands. [[do is marked 2r]] [[do Luck + 2]]'] },
    { name: 'Count', rows: ['You hear [[1d1 + dread]] knocks.', 'You count [[1d1 + mood]] crows.'] },
    { name: 'Depths', die: '1d1 + dread', rows: { '1-3': 'Calm.', '4+': 'Cold. [[do is chilled]]' } },
    { name: 'Fates', rows: ['[[do not stunned]] [[do go crypt]]'] },
  ],
  rules: [
    { when: 'Dread reaches 6', do: ['roll Omens', 'roll Fates', 'Dread = 0'] },
    { when: 'cast', if: 'Dread > 2', do: ['Luck + 1', 'is uneasy 1r'], else: 'roll Omens' },
    { when: 'cast', do: ['Rot + 1', 'Luck + Doom', 'roll Count', 'roll Depths', 'all roll Omens'] },
    { when: 'cast', if: 'Luck > 20', do: ['Luck = 1', 'Hunger + 2'], else: 'Luck + spell' },
    { when: 'rest', do: ['Luck + Mood', 'is bold (Mood)'] },
    { when: 'sleep', do: 'Hunger + 1' },
    { when: 'turn', do: 'Hunger + 1' },
    { when: 'Luck reaches 12', do: 'Rot + Luck' },
    { when: 'button brood', do: 'Dread + amount' },
    { when: 'button burn', do: 'Luck + amount' },
  ],
}

const FOES_SPELLS = {
  hex: { duration: '3 rounds', defence: 'none' },
  ward: { range: 'Self', duration: '1 hour', armour: '6' },
  bolt: { damage: '1d2', duration: '1 day', onSave: 'halves' },
}

const clawed = (name) => [{ name, bonus: 4, ranged: false, damage: '1d2' }]

/** In a fight with a known foe, with the pack on. The names of the foes' spells begin with this word. */
function start(game, word) {
  game
    .do({ type: 'removeItem', itemId: 'amulet' })
    .do({ type: 'unveil', characterId: 'dara' })
    .add(
      'foe',
      {
        name: word,
        npc: true,
        knownAs: 'A robed man',
        casting: 'ppe',
        maxPpe: 900,
        attacks: clawed(`${word} claw`),
      },
      { placeId: 'camp' },
    )
  for (const [id, does] of Object.entries(FOES_SPELLS)) {
    const spell = { ...GAME.blank('spells'), name: `${word} ${id}`, level: 3, cost: 2, ...does }
    game.do({ type: 'saveSpell', id, characterId: 'foe', spell })
  }
  return game
    .do(addingPack(game.campaign, PACK))
    .do({
      type: 'saveItem',
      id: 'lamp',
      item: { ...GAME.blank('items'), name: 'Lamp', ownerId: 'edda', alwaysOn: true },
    })
    .do({ type: 'rollResidue', holderId: 'camp', rowId: 'echo' }, seededRoller(1))
    .do({ type: 'rollResidue', holderId: 'camp', rowId: 'randomSpell' }, seededRoller(1))
    .do({ type: 'addNoteCard', id: 'map', name: 'Map', text: 'North' })
    .do({ type: 'startFight' }, seededRoller(1))
}

const without = (records, test) => Object.fromEntries(Object.entries(records).filter(([, one]) => !test(one)))

/**
 * Open commands are aimed at this, so that the GM never hands a player a foe's spell, shows a hidden condition, or
 * makes a deck of a table that rules draw from in secret.
 */
const openPart = (campaign) => ({
  ...campaign,
  spells: without(campaign.spells, ({ id }) => id in FOES_SPELLS),
  tables: without(campaign.tables, ({ name }) => PACK.tables.some((table) => table.name === name)),
  conditions: without(campaign.conditions, ({ hidden }) => hidden),
})

const pick = fc.constantFrom
const upTo = (max) => fc.integer({ min: 1, max })
const typed = (type, fields) => fc.record({ type: pick(type), ...fields })
const player = idIn('characters', ({ npc, retired }) => !npc && !retired)
/** The others are never touched by a secret item, so each command can also be compared where none sways it. */
const bearer = pick('dara', 'corvin', 'brann')
const foesSpell = pick(...Object.keys(FOES_SPELLS))
const targetIds = fc.array(player, { maxLength: 2 })
const trackCalled = (wanted) =>
  among(({ packs }) =>
    packs.flatMap(({ tracks }) => tracks.flatMap(({ id, name }) => (name === wanted ? id : []))),
  )
const raising = (name, holderId) =>
  typed('moveTrack', {
    holderIds: fc.tuple(holderId),
    trackId: trackCalled(name),
    change: pick('+'),
    amount: upTo(7),
  })
const relic = fc
  .record({ ownerId: bearer, alwaysOn: fc.boolean(), ownRating: upTo(30) })
  .map((own) => ({ ...GAME.blank('items'), name: 'Relic', secret: true, ...own }))
const spy = pick('spy', 'lurker')

/** What only the GM knows of, by kind. */
const SECRETS = {
  item: typed('saveItem', { id: pick('relic'), switchOn: pick(true), item: relic }),
  itemUsed: typed('cast', { characterId: bearer, itemId: pick('relic') }),
  itemSwitched: typed('switchItem', { itemId: pick('relic'), active: fc.boolean() }),
  hiddenFoe: typed('addCharacter', {
    id: spy,
    sheet: pick('Vex', 'Corvin the Lich').map((name) => ({
      name,
      npc: true,
      casting: 'ppe',
      maxPpe: 900,
      attacks: clawed('Claw'),
    })),
    placeId: pick('camp'),
  }),
  hiddenCast: typed('cast', { characterId: spy, spellId: foesSpell, targetIds }),
  hiddenAttack: typed('attack', { characterIds: fc.tuple(spy), targetIds: fc.tuple(player) }),
  hiddenRest: typed('sleep', { characterIds: fc.tuple(spy) }),
  hiddenCondition: typed('addCondition', {
    holderIds: fc.tuple(fc.oneof(player, pick('foe', 'camp'))),
    text: pick('stunned', 'cursed'),
    lasts: fc.record({ count: upTo(3), unit: pick('rounds', 'hours') }),
    hidden: pick(true),
  }),
  hiddenTrack: fc.oneof(raising('Dread', player), raising('Doom', pick('the-party'))),
  hiddenButton: typed('pressButton', {
    characterIds: fc.tuple(player),
    button: pick('Brood'),
    amount: upTo(7),
  }),
  withinAStage: raising('Mood', player),
  residue: typed('rollResidue', {
    holderId: fc.oneof(pick('camp', 'relic'), player),
    rowId: pick('weakening'),
  }),
  projectNotes: typed('annotateProject', { projectId: idIn('projects'), notes: pick('Doomed') }),
  secretRoll: typed('rollTable', { tableId: idIn('tables'), characterId: player, secret: pick(true) }),
  notes: fc.oneof(
    typed('editCharacter', { characterId: player, sheet: pick({ notes: 'The traitor' }) }),
    typed('note', { text: pick('Hush') }),
    typed('addNoteCard', { id: pick('plot'), name: pick('The plot'), text: pick('Hush') }),
  ),
}

const foesStep = fc.oneof(
  typed('cast', { characterId: pick('foe'), spellId: foesSpell, targetIds }),
  typed('cast', {
    characterId: pick('foe'),
    ritual: fc.record({ spellIds: fc.tuple(foesSpell) }),
    targetIds,
  }),
  typed('cast', { characterId: player, level: pick(3), burst: pick('otherSpell'), targetIds }),
  typed('attack', { characterIds: pick(['foe']), targetIds: fc.tuple(player) }),
  typed('learnSpell', { characterId: pick('foe'), spellId: foesSpell }),
  typed('releaseRandomSpell', { holderId: pick('camp'), targetId: player }),
  typed('resolveEchoes', { echoIds: fc.tuple(idIn('echoes')), targetId: player }),
  pick({ type: 'setEffect', holderId: 'camp', key: 'randomSpell', revealed: true }),
)
const play = fc.oneof(anyStep, anyStep, foesStep, ofType('nextTurn'), ofType('startFight'))

/** A hidden foe takes part in whatever several can do together. */
function joined(command, { characters }) {
  if (!characters.spy) return command
  const also = (ids = []) => ['spy', ...ids]
  if (['move', 'save', 'sleep', 'rest', 'wound', 'startFight'].includes(command.type) && command.characterIds)
    return { ...command, characterIds: also(command.characterIds) }
  return command.type === 'night' ? { ...command, awake: also(command.awake) } : command
}

const hiddenArmour = ({ campaign }) =>
  Object.values(campaign.conditions).filter(({ hidden, armour }) => hidden && armour)

const oddsOfBeingStruck = ({ rolls }) =>
  rolls.flatMap(({ label, sides }) => (label.startsWith('Who') ? sides : [])).join()

const conditionsThatAct = ({ campaign }) =>
  Object.values(campaign.conditions).filter(({ text }) => ruleNamed(campaign, text))

const isAnyoneDelaying = ({ campaign }) => campaign.fight?.order.some(({ delayed }) => delayed)

const ruleWounds = ({ lines }) => lines.filter(({ text }) => /, rule \d+: wound /.test(text)).length

const woundsIn = ({ party }) =>
  Object.values(party)
    .flatMap(({ npc, wounds }) => (npc ? [] : wounds))
    .join()

/** The only ways in which a secret may change what happens in the open. */
function isSwayed(command, before, { plain, secretive }) {
  const [entry, twin] = [plain.journal.at(-1), secretive.journal.at(-1)]
  const isVeiled = (id) => Boolean(GAME.holder(before.secretive.campaign, id)?.holder.secrets)
  const craves = (id) => before.plain.party[id]?.ap !== before.secretive.party[id]?.ap
  const { type, characterId, magic, ap } = command
  return (
    // The GM gives the true numbers away, or types new ones over them.
    (type === 'unveil' && isVeiled(characterId)) ||
    (type === 'adjust' && 'ap' in command.values && craves(command.holderId)) ||
    (type === 'importCharacters' &&
      command.characters.some((one) => 'ap' in one.values && craves(one.characterId))) ||
    // A craving is felt, whatever fed it.
    ((type === 'resist' || (type === 'skill' && !magic) || (type === 'trance' && ap)) &&
      craves(characterId)) ||
    (Object.keys(before.plain.party).some(craves) &&
      [entry, twin].some(({ lines }) => lines.some(({ text }) => text.includes('addiction: ')))) ||
    // A wound, roll or condition cannot happen for the players alone, and the GM is warned of it.
    twin.lines.some(({ text }) => text.endsWith('Only the players’ numbers call for it.')) ||
    // A rule wounds by the true numbers, and a wound is felt.
    (ruleWounds(twin) > ruleWounds(entry) && woundsIn(secretive) !== woundsIn(plain)) ||
    // Hidden armour takes a blow.
    hiddenArmour(before.secretive).some(
      ({ id, armour }) => secretive.campaign.conditions[id]?.armour?.left !== armour.left,
    ) ||
    // What a turn sets off is told when it truly comes, between the turns of hidden foes.
    (isHiddenTurn(secretive) &&
      (isAnyoneDelaying(secretive) || conditionsThatAct(before.plain).length > 0)) ||
    // A hidden condition that acts takes turns away, sways rolls and ends spells.
    ([before.secretive, secretive].some((game) => conditionsThatAct(game).some(({ hidden }) => hidden)) &&
      (secretive.campaign.fight !== before.secretive.campaign.fight ||
        [entry, twin].some(({ rolls }) => rolls.some(({ sides }) => sides === 20)) ||
        heldSpells(secretive) !== heldSpells(plain))) ||
    // The GM moves someone past a hidden foe.
    (type === 'moveInOrder' && entry.title.replace(...FOE_NAMES) !== twin.title) ||
    // The clock stops to warn the GM by the true numbers, which may reach a stage sooner or have passed it already.
    (secretive.campaign.time !== plain.campaign.time && ['time', 'downtime'].includes(entry.kind)) ||
    // A stray spell can strike a hidden foe.
    oddsOfBeingStruck(entry) !== oddsOfBeingStruck(twin)
  )
}

const TYPES = Object.keys(GAME.commands)
const STEPS = 40

test('two games that differ only in secrets give the players the same bytes, whatever is done', () => {
  expect(
    TYPES.filter((type) => !FIELDS[type]),
    'commands with no generator',
  ).toEqual([])
  const starts = [() => Game.sample(), eventful].map((made) => FOE_NAMES.map((word) => start(made(), word)))
  const untried = new Set([...TYPES, ...Object.keys(SECRETS)])

  function evening([plain, secretive], generate) {
    const any = (arbitrary) => generate(() => arbitrary)
    const twins = new Twins(plain, secretive)
    function inSecret(kind) {
      if (twins.inSecret(aimed(any(SECRETS[kind]), twins.secretive.campaign), any(fc.nat())))
        untried.delete(kind)
    }
    function inTheOpen(arbitrary) {
      const command = aimed(any(arbitrary), openPart(twins.plain.campaign))
      const done = twins.inTheOpen(
        command,
        joined(command, twins.secretive.campaign),
        any(fc.nat()),
        isSwayed,
      )
      if (done) untried.delete(command.type)
      return done
    }
    for (const kind of ['item', 'itemUsed', 'hiddenFoe', 'hiddenCast']) inSecret(kind)
    const from = twins.plain.ledger.cursor
    let midway
    for (let step = 0; step < STEPS; step++) {
      if (step === STEPS / 2) twins.comparePapers(from, (midway = twins.plain.ledger.cursor))
      if (any(fc.boolean())) inSecret(any(pick(...Object.keys(SECRETS))))
      inTheOpen(play)
      // A command that has yet to be compared gets its chance at every other step.
      const waiting = step % 2 ? TYPES.filter((type) => untried.has(type)) : []
      any(fc.shuffledSubarray(waiting, { minLength: waiting.length })).some((type) => inTheOpen(ofType(type)))
    }
    twins.comparePapers(from, midway)
    twins.comparePapers(midway)
  }

  const property = fc.property(pick(0, 1), fc.gen(), (at, generate) => evening(starts[at], generate))
  // A rare command may need more evenings to come up.
  for (let round = 0; round < 20 && (round < 4 || untried.size > 0); round++) {
    const seed = fc.readConfigureGlobal().seed + 1000 * round
    fc.assert(property, { seed, numRuns: 2, endOnFailure: true, unbiased: true })
  }
  expect([...untried], 'never compared').toEqual([])
})
