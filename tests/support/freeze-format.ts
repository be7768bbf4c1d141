// Writes the fixture of the present format: a campaign that has used every command. Run it once per format.
import { writeFileSync } from 'node:fs'
import { FORMAT } from '@shared/backup/version'
import { GAME } from '@shared/game'
import { contentsOf, importing } from '@shared/pack-file/contents'
import { SHIPPED } from '@shared/pack-file/shipped'
import fc from 'fast-check'
import { backupText, tableOf } from './campaigns'
import { anyCommand, unlessRefused } from './commands'
import { Game, seededRoller } from './game'
import { goal } from './research'

const game = Game.sample()
const roller = seededRoller(1)
const play = (type, fields = {}) => game.do({ type, ...fields }, roller)
const used = () => new Set(game.journal.map(({ command }) => command.type))
const newest = (records) => Object.keys(game.campaign[records]).at(-1)

const [characterId, holderId, projectId] = ['ysolde', 'crypt', 'ember']

play('rename', { name: 'Every feature: “Éowyn’s” 🜂' })
play('gameNight', { name: 'The first' })
play('savePlace', {
  id: 'tower',
  place: { name: 'Tower', notes: 'Two\nlines', radius: 30, instabilityDecay: 5 },
})
play('addCharacter', {
  id: 'lich',
  sheet: { name: 'Lich', npc: true, casting: 'ppe' },
  ap: 60,
  placeId: 'tower',
})
play('resist', { characterId: 'lich' })
play('inscribe', { characterId, spellId: 'bone-spear', entry: { offList: true, exempt: true } })
play('saveScroll', { id: 'spare', scroll: { ownerId: null, spellId: 'bind', price: 90, notes: '' } })
play('removeScroll', { scrollId: 'spare' })
play('importSpells', { spells: [{ ...GAME.blank('spells'), name: 'Brine' }] })

play('addTables', { tables: [{ ...tableOf('winds', 12), id: undefined, withoutReplacement: true }] })
const tableId = newest('tables')
play('editTable', { tableId, details: { favourite: true, tags: ['weather'] } })
play('editTable', { tableId, reweigh: { rowId: 'r1', weight: 3 } })
play('rollTable', { tableId })
play('putBack', { tableId })
play('rollTable', { tableId, secret: true })
play('copyTable', { tableId })
play('linkManifestations', { tableId: newest('tables') })
play('copyTable', { tableId })
play('removeTable', { tableId: newest('tables') })
play('editTable', { tableId: 'residue', details: { notes: 'Changed' } })
play('resetTable', { tableId: 'residue' })
game.do({ type: 'rollDice', formula: '2d6' }, () => ({ faces: [3, 4], typed: true }))

play('move', { characterIds: [characterId], placeId: holderId })
for (const rowId of ['haze', 'randomSpell', 'psychic']) play('rollResidue', { holderId, rowId })
play('setEffect', { holderId, key: 'haze', revealed: true })
play('adjust', { holderId, values: { buildUp: 120, standingModifier: -3 } })
play('drawHaze', { characterId, hours: 1 })
play('releaseRandomSpell', { holderId })
play('cast', { characterId, spellId: 'bind' })
play('move', { characterIds: ['edda'], placeId: holderId })
play('wait', { minutes: 400 })
play('psychicSaves', { characterIds: ['edda'] })
play('resolveEchoes', { echoIds: [newest('echoes')] })

const scene = { name: 'Spare', placeId: 'tower', npcIds: ['lich'], pins: [], movesParty: false }
play('saveScene', { id: 'spare', scene })
play('removeScene', { sceneId: 'spare' })
play('stageScene', { sceneId: 'low-tide' })
play('makeKnown', { characterIds: ['lich'], name: 'A dry voice' })
play('setInitiative', { characterId: 'tidepriest', initiative: 30 })
play('startFight')
play('cast', { characterId: 'tidepriest', spellId: 'drowning-air' })
play('saveAgainst', { releaseId: `e${game.ledger.cursor - 1}`, characterIds: ['dara', 'edda'] })
play('moveInOrder', { characterId: 'tidepriest', earlier: false })
play('nextTurn')
play('sitOut', { characterId: 'edda', out: true })
play('wound', { characterIds: ['drowned-1', 'dara'], amount: '2d6' })
play('heal', { characterIds: ['dara'], amount: 2 })
play('movePool', { characterId, trackId: 'ppe', amount: 3, gains: false })
play('addCondition', { holderIds: ['dara'], text: 'soaked' })
play('editConditions', { conditionIds: [newest('conditions')], hidden: true })
play('endConditions', { conditionIds: [newest('conditions')] })
play('addReminder', { text: 'The tide turns', wait: { count: 1, unit: 'hours' } })
play('setAttack', {
  characterIds: ['dara'],
  attack: { name: 'Gaff', bonus: 2, ranged: false, damage: '1d4' },
})
play('attack', { characterIds: ['dara'], targetIds: ['tidepriest', 'drowned-2'] })
play('callAttack', { callId: newest('calls'), hits: true })
play('setAttack', { characterIds: ['dara'], attack: { name: 'Net', bonus: 0, ranged: true, damage: '' } })
play('removeAttack', { characterIds: ['dara'], name: 'Net' })
play('loseSpells', { characterId, spellIds: ['bind'] })
play('regainSpells', { characterId })
play('endFight')
play('wait', { minutes: 70 })
play('settleReminder', { reminderId: newest('reminders') })
play('goOn')
play('dismiss', { characterIds: ['tidepriest'] })
play('bringOn', { characterIds: ['tidepriest'] })
play('clearScene', { sceneId: 'low-tide' })
play('move', { characterIds: [characterId], placeId: holderId })

play('startProject', { id: projectId, characterId, goal: goal(1), approach: { method: 'new' } })
play('annotateProject', { projectId, notes: 'By candle', answer: { index: 0, checked: true } })
for (const what of ['Ink', 'Vellum']) play('addExpense', { projectId, what, money: 20 })
play('removeExpense', { projectId, expenseId: game.campaign.projects[projectId].expenses[0].id })
for (const paused of [true, false]) play('pauseProject', { projectId, paused })
play('editProject', { projectId, hours: 5000 })
play('researchRoll', { projectId, succeeds: false })
play('retryProject', { projectId, passesGate: true })
play('editProject', { projectId, hours: 5000 })
play('researchRoll', { projectId, succeeds: true })
play('testCast', { projectId, works: true })
play('startProject', { id: 'dropped', characterId, goal: { ...goal(2), name: 'Ash' }, approach: {} })
play('removeProject', { projectId: 'dropped' })

for (const [index, file] of SHIPPED.entries())
  game.do(importing(game.campaign, contentsOf(file), `pack-${index}`), roller)
const trackNamed = (wanted) =>
  game.campaign.packs.flatMap(({ tracks }) => tracks).find(({ name }) => name === wanted).id
play('movePackUp', { packId: 'pack-1' })
play('giveTrack', { characterId: 'edda', trackId: trackNamed('Vigour'), held: true })
play('pressButton', { characterIds: ['edda'], button: 'Burn', amount: 2 })
play('moveTrack', { holderIds: [characterId], trackId: trackNamed('Chaos'), change: '+', amount: '2d6' })
play('cast', { characterId, level: 3 })
play('switchPack', { packId: 'pack-3', on: false })
play('removePack', { packId: 'pack-5' })

play('setCalendar', {
  system: { kind: 'gregorian' },
  era: 'P.A.',
  today: { year: 109, month: 'May', day: 3 },
})
play('addDatedReminder', { text: 'Rent', on: { day: 1 }, repeats: 'month' })
for (const id of ['plan', 'spare']) play('addNoteCard', { id, name: id, text: '**Ysolde** meets 2d6 rats' })
play('editNoteCard', { noteId: 'plan', name: 'The plan' })
play('removeNoteCard', { noteId: 'spare' })
const pins = [
  { kind: 'note', id: 'plan' },
  { kind: 'place', id: holderId },
]
for (const pin of pins) play('pin', { pin, pinned: true })
play('movePin', { pin: pins[1], past: pins[0] })
play('moment', { text: 'The bell rang by itself' })
play('star', { seq: game.ledger.cursor - 2, starred: true })
play('saveRecap', { night: 1, text: 'They went down to the crypt.' })

// The amulet stops the plan at each stage of Dara's addiction.
play('downtime', { days: 90, rows: [] })
play('replanDowntime', { days: 80, refill: true })
play('resumeDowntime')
play('endDowntime')

const fenn = { characterId: 'fenn', characterIds: ['fenn'] }
const halo = { name: 'Halo', range: 'Self', duration: '1 hour', concentration: true }
play('addCharacter', { id: 'fenn', sheet: { name: 'Fenn', maxHp: 9, actions: 3, resists: ['cold'] } })
play('swapArmour', { ...fenn, max: 5, left: 2 })
play('repair', { ...fenn, amount: 1 })
play('saveConditionRule', { rule: { name: 'numb', aliases: [], noDefence: true } })
play('removeConditionRule', { name: 'numb' })
play('saveSpell', { id: 'halo', ...fenn, spell: halo })
play('cast', { ...fenn, spellId: 'halo', outcome: 'works' })
play('concentrationSave', { ...fenn, waive: true })
play('endConcentration', fenn)
play('startFight')
play('spendActions', { ...fenn, count: 1 })
play('delayTurn', fenn)
play('resumeTurn', fenn)
play('endFight')
play('setRuling', { key: 'atZeroHp', value: 'deathSaves' })
play('wound', { ...fenn, amount: 4, mega: true })
game.do({ type: 'deathSave', characterId: 'fenn' }, 12)
play('stabilise', fenn)

// These need a state that is easier to stumble into than to set up.
const occasional = () => [
  ...['rouse', 'unveil'].flatMap((type) =>
    Object.keys(game.party).map((characterId) => ({ type, characterId })),
  ),
  ...Object.keys(game.campaign.residues).map((holderId) => ({ type: 'waiveResidueRoll', holderId })),
  { type: 'resolveBurst', burstId: newest('bursts') },
]
play('cast', { characterId: 'brann', level: 9, times: 2 })
play('setRuling', { key: 'burstChoice', value: 'pick' })
play('destabilize', { placeId: holderId, percent: 100 })
for (const level of [1, 2]) play('cast', { characterId, level })
for (const command of fc.sample(anyCommand, { numRuns: 2000, seed: 1 })) {
  for (const next of [...occasional(), command]) {
    if (!used().has(next.type) && !next.type.startsWith('remove')) unlessRefused(() => game.do(next, roller))
  }
}
play('retire', { characterId, retired: false })
play('addCharacter', { id: 'guest', sheet: { name: 'Guest' } })
play('removeCharacter', { characterId: 'guest' })
play('removePlace', { placeId: 'tower' })
play('removeItem', { itemId: 'tide-ring' })
play('removeSpell', { spellId: 'undertow' })

play('adjust', { holderId: 'lich', values: { ap: 49 } })
play('downtime', { days: 90, rows: [{ characterId: 'lich', activity: 'study', hours: 12 }] })
play('move', { characterIds: [characterId], placeId: holderId })
play('rollResidue', { holderId, rowId: 'echo' })
play('destabilize', { placeId: holderId, percent: 100 })
play('reveal', { title: 'A cold wind', lines: ['From the stair'] })
play('clearRevealed')
play('showExactAp', { exact: true })
play('reveal', { title: 'The bell', lines: [] })
play('startFight')
play('cast', { characterId, spellId: 'bind', targetIds: ['lich'], outcome: 'works' })
play('addReminder', { text: 'Torch', wait: { count: 1, unit: 'hours' }, repeats: true })
play('cast', { characterId, level: 2 })
play('note', { text: 'A slip' })
game.amend(game.ledger.cursor - 2, { command: { type: 'cast', characterId, level: 1 } }, roller)
game.amend(game.ledger.cursor - 2, { command: null }, roller)
play('note', { text: 'Undone, and waiting to be redone' }).undo()

const unused = Object.keys(GAME.commands).filter((type) => !used().has(type))
if (unused.length > 0) throw new Error(`Never used: ${unused.join(', ')}`)
writeFileSync(
  new URL(`../fixtures/format-${FORMAT}.residuum.json`, import.meta.url),
  backupText({ campaign: game.campaign, cursor: game.ledger.cursor, entries: game.journal }),
)
