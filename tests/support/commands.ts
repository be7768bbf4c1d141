import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { contentsOf, importing } from '@shared/pack-file/contents'
import { SHIPPED } from '@shared/pack-file/shipped'
import fc from 'fast-check'
import { aimed, among, effectsIn, idIn } from './aim'
import { tableOf } from './campaigns'
import { Game, seededRoller } from './game'

const pick = fc.constantFrom
const flag = fc.boolean()
const upTo = (max, min = 1) => fc.integer({ min, max })
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
const seldom = (arbitrary) => fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, arbitrary)
const some = (arbitrary, minLength = 0) => fc.array(arbitrary, { minLength, maxLength: 3 })
const fields = fc.record
const none = fc.constant({})
const merged = (...parts) =>
  fc.tuple(...parts).map((all) => (campaign) => Object.assign({}, ...aimed(all, campaign)))

const newId = upTo(999).map((number) => `new-${number}`)
const name = pick('Ember', 'Fog', 'Bind', 'Éowyn the Grey', 'N'.repeat(200))
const characterId = idIn('characters', ({ offStage }) => !offStage)
const who = (test) => idIn('characters', test)
const characterIds = some(characterId, 1).map((ids) => (campaign) => [...new Set(aimed(ids, campaign))])
const wizard = who(({ casting }) => casting === 'ppe')
const magician = who(({ casting }) => casting === 'fatigue')
const [placeId, itemId, spellId, scrollId, tableId] = ['places', 'items', 'spells', 'scrolls', 'tables'].map(
  (records) => idIn(records),
)
const holderId = fc.oneof(placeId, placeId, characterId, itemId)
const rowOf = (table) => among(({ tables }) => tables[table].rows.map(({ id }) => id))
const holding = (wanted) =>
  among((campaign) => effectsIn(campaign).flatMap(({ holderId, key }) => (key === wanted ? holderId : [])))
const projectAt = (stage) => idIn('projects', (project) => project.stage === stage, 'first')
const projectId = idIn('projects', undefined, 'first')

const fallen = who(({ npc, maxHp, wounds }) => !npc && maxHp > 0 && wounds >= maxHp)
const concentrating = among(({ conditions }) =>
  Object.values(conditions).flatMap(({ heldBy }) => heldBy ?? []),
)

const npcIds = some(
  who(({ npc }) => npc),
  1,
)
const packId = among(({ packs }) => packs.map(({ id }) => id))
const ownTrackId = among(({ packs }) => packs.flatMap(({ tracks }) => tracks.map(({ id }) => id)))
const sceneId = idIn('scenes')
const pinned = among(({ pins }) => pins, { kind: 'table', id: 'bursts' })
const points = fc.oneof(upTo(20), pick('2d6'))
const length = fields({ count: upTo(5), unit: pick('rounds', 'minutes', 'hours') })

const rates = fields({
  rest: upTo(9, 0),
  meditation: upTo(20, 0),
  sleep: fc.oneof(pick('hours', 'all'), upTo(30, 0)),
})
export const anyRecovery = fields({
  sleepHours: upTo(12),
  pools: fields({ ppe: rates, drain: rates, wounds: rates, 'pool-sdc': rates }),
})

const approach = fields({
  method: pick('existing', 'variant', 'specialized', 'new'),
  libraryRate: upTo(2, 0),
  mentor: flag,
  rushed: flag,
})
const project = fields({
  id: pick('first', 'second', 'third'),
  characterId,
  goal: fields({
    name: pick('Ember', 'Fog'),
    level: upTo(3),
    cost: upTo(20, 0),
    discipline: pick('', 'Necromancy'),
    kind: pick(''),
  }),
  sourceId: maybe(spellId),
  approach,
  hoursPerDay: upTo(12),
  passesGate: maybe(pick(true)),
})
const planRow = fields(
  {
    characterId,
    activity: pick('rest', 'study'),
    hours: upTo(12),
    placeId: fc.option(placeId),
    itemIds: some(itemId),
    restrained: flag,
  },
  { requiredKeys: ['characterId'] },
)
const spell = fields({
  name,
  level: upTo(9),
  cost: upTo(30, 0),
  damage: pick('', '1d6 per level', '2d4 M.D.'),
  duration: pick('', 'Special', '2 rounds/level', '1D6 minutes'),
  condition: pick('', 'dazed'),
  armour: pick('', '', '20'),
  onSave: pick('negates', 'halves'),
  concentration: flag,
  defence: pick('save', 'dodge', 'none'),
  defence: pick('save', 'dodge', 'attack', 'none'),
  pool: pick('', '', '', 'S.D.C.'),
  magic: pick(true, true, true, false),
}).map((own) => ({ ...GAME.blank('spells'), ...own }))
const attack = pick(
  { name: 'Axe', bonus: 3, ranged: false, damage: '1d4+1 slashing' },
  { name: 'Sling', bonus: 1, ranged: true, damage: '1d3', extra: '1 fire' },
  {
    name: 'Sting',
    bonus: 5,
    ranged: false,
    damage: '1',
    save: { stat: 'con', target: 12 },
    saveDamage: '1d4 poison',
    onSave: 'halves',
    condition: 'dazed',
    duration: '2 rounds',
  },
)
const armed = who(({ attacks }) => attacks.length > 0)
const cell = pick('Ash', '[[1d4]] ghosts', 'See [[Bursts]]', 'Roll twice', `${'x'.repeat(19_990)}[[Bursts]]`)

const cast = merged(
  fields({
    characterId: fc.oneof(characterId, magician),
    times: upTo(6),
    outcome: seldom(pick('works', 'fails')),
    burst: seldom(rowOf('bursts')),
    offList: seldom(flag),
    feeds: seldom(holderId),
    targetIds: maybe(characterIds),
  }),
  fc.oneof(
    fields({ level: upTo(9, 0), cost: maybe(upTo(40)), unit: maybe(pick('HP', 'P.P.E.')) }),
    fields({ spellId, points: seldom(upTo(20)) }),
    fields({ itemId, powers: maybe(upTo(9)) }),
    fields({ scrollId }),
    fields({ level: upTo(9), ritual: fields({ helperIds: characterIds }) }),
    fields({
      characterId: pick('stranger'),
      newcomer: fields({ name: pick('Stranger'), placeId }),
      level: upTo(9),
    }),
  ),
)

const ruling = pick(...Object.entries(GAME.settings)).chain(([key, { kind, standard, choices, min, max }]) =>
  fields({
    key: pick(key),
    value:
      kind === 'formula'
        ? pick(standard)
        : choices
          ? pick(...Object.keys(choices))
          : upTo(Math.min(max, 30), min),
  }),
)

/** The fields of every command, by its type. A test holds the keys to the game's commands. */
export const FIELDS = {
  cast,
  skill: fields({ characterId, magic: flag, skill: maybe(upTo(99)) }),

  sleep: fields({ characterIds }),
  trance: fields({ characterId, ap: maybe(upTo(5)) }),
  resist: fields({ characterId: who(({ ap }) => ap >= 50) }),
  restrain: fields({ characterId, restrained: flag }),
  switchItem: fields({ itemId: idIn('items', ({ alwaysOn }) => alwaysOn), active: flag }),
  unveil: fields({ characterId }),

  memorize: fields({ characterId: magician, spellIds: maybe(some(spellId)) }),
  rouse: fields({ characterId: who(({ wakesAt }) => wakesAt !== null) }),

  wound: fields({ characterIds, amount: points, mega: seldom(flag), damageType: maybe(pick('fire')) }),
  giveTempHp: fields({ characterIds, amount: points }),
  repair: fields({ characterIds: fc.tuple(who(({ pools }) => pools.length > 0)), amount: points }),
  swapArmour: fields({ characterId, max: upTo(40, 0), left: seldom(upTo(9, 0)) }),
  setResistance: fields({
    characterIds,
    list: pick('resists', 'immune', 'vulnerable', 'conditionImmune'),
    words: pick(['fire'], ['cold', 'webbed']),
    ends: seldom(flag),
  }),
  deathSave: fields({ characterId: fallen }),
  stabilise: fields({ characterId: fallen }),
  concentrationSave: fields({ characterId: concentrating, waive: seldom(flag) }),
  endConcentration: fields({ characterId: concentrating }),
  saveConditionRule: fields({
    rule: fields({
      name: pick('webbed', 'dazed'),
      aliases: pick([]),
      noTurn: flag,
      noDefence: flag,
      sways: pick([], [{ on: 'save', bonus: -2 }], [{ on: 'attacked', edge: 'advantage' }]),
      damage: pick('', '1d4 fire'),
      endSave: maybe(pick({ stat: 'con', target: 12 })),
    }),
  }),
  removeConditionRule: fields({
    name: among(({ conditionRules }) => conditionRules.map((rule) => rule.name)),
  }),
  heal: fields({ characterIds, amount: points }),
  movePool: fields({ characterId, trackId: pick('hp', 'ppe', 'pool-sdc'), amount: points, gains: flag }),
  setAttack: fields({ characterIds, attack }),
  removeAttack: fields({ characterIds: some(armed, 1), name: pick('Axe', 'Sling') }),
  attack: fields({
    characterIds: some(armed, 1),
    targetIds: characterIds,
    name: seldom(pick('Axe')),
    defence: seldom(pick('parry', 'dodge', 'none')),
    edge: seldom(pick('advantage', 'disadvantage')),
    bonus: seldom(upTo(5, -5)),
  }),
  callAttack: fields({ callId: idIn('calls'), hits: flag }),
  saveAgainst: fields({ releaseId: idIn('releases'), characterIds }),
  addCondition: fields({
    holderIds: fc.oneof(characterIds, some(placeId, 1)),
    text: pick('stunned', 'webbed'),
    lasts: maybe(length),
    hidden: flag,
  }),
  endConditions: fields({ conditionIds: some(idIn('conditions'), 1) }),
  editConditions: fields({
    conditionIds: some(idIn('conditions'), 1),
    longer: maybe(length),
    hidden: maybe(flag),
  }),
  addReminder: fields({ text: name, wait: length, repeats: flag }),
  addDatedReminder: fields({
    text: name,
    on: fc.oneof(fields({ number: upTo(400) }), fields({ day: upTo(31) }), pick({ weekday: 'Friday' })),
    repeats: maybe(pick('month', 'year', 9)),
  }),
  settleReminder: fields({ reminderId: idIn('reminders'), drop: flag }),
  startFight: fields({ characterIds: seldom(characterIds) }),
  nextTurn: fields({ characterId: seldom(characterId) }),
  endFight: none,
  setInitiative: fields({ characterId, initiative: upTo(25) }),
  moveInOrder: fields({ characterId, earlier: flag }),
  spendActions: fields({ characterIds, count: pick(1, 1, 2) }),
  delayTurn: fields({
    characterId: fc.oneof(
      characterId,
      among(({ fight }) => (fight ? [fight.turn.rowId] : [])),
    ),
  }),
  resumeTurn: fields({
    characterId: among(({ fight }) =>
      (fight?.order ?? []).flatMap(({ rowId, delayed }) => (delayed ? rowId : [])),
    ),
  }),
  sitOut: fields({ characterId, out: flag }),
  saveScene: fields({
    id: fc.oneof(sceneId, newId),
    scene: fields({
      name,
      placeId: fc.option(placeId),
      npcIds: npcIds.map((ids) => (campaign) => [...new Set(aimed(ids, campaign))]),
      pins: pick([{ kind: 'table', id: 'bursts' }]),
      movesParty: flag,
    }),
  }),
  removeScene: fields({ sceneId }),
  stageScene: fields({ sceneId }),
  clearScene: fields({ sceneId }),
  bringOn: fields({ characterIds: npcIds }),
  dismiss: fields({ characterIds: npcIds }),
  makeKnown: fields({ characterIds: npcIds, name: pick('', 'A stranger') }),

  rollResidue: fields({
    holderId,
    rowId: fc.oneof(maybe(rowOf('residue')), pick('haze', 'psychic', 'randomSpell', 'echo')),
  }),
  waiveResidueRoll: fields({ holderId }),
  setEffect: merged(
    among(effectsIn, {}),
    fields({ revealed: flag, detail: maybe(pick('combat', 'levels')) }),
  ),
  cleanse: fields({ holderId, ppe: maybe(upTo(50)) }),
  destabilize: fields({ placeId, percent: upTo(100) }),
  linkManifestations: fields({ tableId: fc.option(tableId) }),
  recover: fields({ characterId: wizard, amount: upTo(30), by: pick('rest', 'meditation') }),
  rest: fields({ characterIds, minutes: upTo(600), by: pick('rest', 'meditation') }),
  setRecovery: fields({ rule: fc.option(anyRecovery) }),
  drawHaze: fields({ characterId: wizard, hours: upTo(30), holderId: holding('haze') }),
  resolveEchoes: fields({ echoIds: some(idIn('echoes'), 1), waive: flag }),
  releaseRandomSpell: fields({ holderId: holding('randomSpell') }),
  psychicSaves: fields({
    characterIds: some(
      who(({ savesOwed }) => savesOwed > 0),
      1,
    ),
    waive: flag,
  }),
  resolveBurst: fields({ burstId: idIn('bursts'), rowId: maybe(rowOf('bursts')) }),
  save: fields({ saveKind: pick('spell', 'ward', 'scroll'), casterId: characterId, characterIds }),

  check: fields({
    characterIds,
    kind: pick('save', 'check'),
    stat: pick('CON', 'dodge', 'Luck'),
    target: upTo(20),
    edge: seldom(pick('advantage', 'disadvantage')),
    bonus: seldom(upTo(4, -4)),
  }),
  setStat: fields({ characterIds, name: pick('CON', 'AC', 'DC', 'int', 'Luck'), value: fc.option(upTo(20)) }),
  chooseGame: fields({ game: pick('palladium', 'd20', 'other') }),
  loseSpells: fields({ characterId, spellIds: some(spellId, 1) }),
  regainSpells: fields({ characterId: who(({ lostSpells }) => lostSpells.length > 0) }),
  setStatNames: fields({ names: some(pick('AC', 'Luck')) }),

  study: fields({ characterId, hours: upTo(12) }),
  startProject: project,
  retryProject: fields({ projectId: projectAt('failed') }),
  researchRoll: fields({ projectId, succeeds: maybe(flag) }),
  pauseProject: fields({ projectId, paused: flag }),
  editProject: fields({ projectId, approach, hoursPerDay: upTo(9), hours: maybe(upTo(200)) }),
  annotateProject: fields({ projectId, answer: fields({ index: upTo(5, 0), checked: flag }) }),
  testCast: fields({ projectId, works: flag }),
  addExpense: fields({ projectId, money: upTo(500), ppe: upTo(9, 0) }),
  removeExpense: among(
    ({ projects }) =>
      Object.values(projects).flatMap(({ id, expenses }) =>
        expenses.map((expense) => ({ projectId: id, expenseId: expense.id })),
      ),
    {},
  ),
  removeProject: fields({ projectId }),
  awardXp: fields({ characterId, xp: upTo(40_000, -5000) }),
  awardXpToEach: fields({ characterIds, xp: upTo(40_000, -5000) }),
  levelUp: fields({ characterId, spellIds: some(spellId), inClass: pick('', 'Necromancy') }),
  setDeveloped: fields({ characterId, developed: upTo(7, 0) }),
  learnSpell: fields({
    characterId,
    spellId,
    offList: flag,
    libraryValue: upTo(7000),
    assistants: upTo(6, 0),
  }),
  downtime: fields({ days: upTo(40), rows: some(planRow), refill: flag }),
  replanDowntime: fields({ days: maybe(upTo(40, 0)), rows: maybe(some(planRow)), refill: maybe(flag) }),
  resumeDowntime: none,
  endDowntime: none,

  addTables: fields({
    tables: some(
      upTo(6).map((rows) => tableOf('own', rows)),
      1,
    ),
  }),
  copyTable: fields({ tableId }),
  editTable: fc.oneof(
    fields({ tableId, details: fields({ name: maybe(name), withoutReplacement: maybe(flag) }) }),
    fields({ tableId, reweigh: fields({ rowId: pick('r1'), weight: upTo(9) }) }),
    fields({
      tableId,
      rows: fc
        .tuple(cell, upTo(60))
        .map(([text, min]) => [{ id: 'own', min, max: min + 9, cells: ['Omen', text] }]),
    }),
  ),
  removeTable: fields({ tableId }),
  resetTable: fields({ tableId }),
  importSpells: fields({ spells: some(spell, 1) }),
  rollDice: fields({ formula: pick('2d6+1', 'd100 + will', '4d6kh3'), characterId: maybe(characterId) }),
  rollTable: fields({
    tableId: idIn('tables', ({ withoutReplacement }) => withoutReplacement),
    holderId: maybe(placeId),
  }),
  putBack: fields({ tableId: among(({ drawn }) => Object.keys(drawn)) }),

  rounds: fields({ count: upTo(4) }),
  wait: fields({ minutes: upTo(2000) }),
  night: fields({ awake: maybe(characterIds), ppe: maybe(upTo(40)), hp: maybe(upTo(9)) }),
  days: fields({ count: upTo(20) }),
  goOn: fields({ stay: flag }),

  addCharacter: fields({
    id: newId,
    sheet: fields({
      name,
      npc: flag,
      casting: pick('ppe', 'fatigue', 'none'),
      maxPpe: upTo(90),
      maxHp: upTo(20, 0),
      pools: pick([], [{ name: 'S.D.C.', max: 9 }]),
    }),
    count: seldom(upTo(4)),
    rolled: seldom(pick({ hp: '2d8' })),
    ap: upTo(60, 0),
    placeId: maybe(placeId),
  }),
  importCharacters: fields({
    id: newId,
    characters: some(
      fields({
        characterId: maybe(characterId),
        sheet: fields({ name, level: upTo(12), maxPpe: upTo(90), maxHp: upTo(20) }),
        values: fields({ ppe: upTo(90, 0), hp: upTo(20), ap: upTo(60, 0) }),
        spells: pick({}, { book: ['Bind'] }),
      }),
      1,
    ),
    spells: some(spell),
  }),
  editCharacter: fields({
    characterId,
    sheet: fields({ level: upTo(12), maxPpe: upTo(200), className: name }),
    wholeGroup: seldom(flag),
  }),
  moveRow: fields({ characterId, toCharacterId: characterId }),
  retire: fields({ characterId, retired: flag }),
  removeCharacter: fields({ characterId, wholeGroup: seldom(flag) }),
  adjust: fc.oneof(
    fields({ holderId: characterId, values: fields({ ap: upTo(110, 0), drain: seldom(upTo(9, 0)) }) }),
    fields({ holderId, values: fields({ buildUp: upTo(900), standingModifier: upTo(200, -50) }) }),
  ),
  saveSpell: fields({ id: fc.oneof(spellId, newId), characterId, spell }),
  removeSpell: fields({ spellId }),
  inscribeAll: fields({ characterId, spellIds: some(spellId, 1) }),
  inscribe: fields({ characterId, spellId, entry: fc.option(fields({ offList: flag, exempt: flag })) }),
  saveItem: fields({
    id: fc.oneof(itemId, newId),
    item: fields({ ownerId: characterId, secret: flag, alwaysOn: flag }).map((own) => ({
      ...GAME.blank('items'),
      name: 'Relic',
      ...own,
    })),
    switchOn: flag,
  }),
  removeItem: fields({ itemId }),
  saveScroll: fields({
    id: newId,
    scroll: fields({ ownerId: fc.option(characterId), spellId, price: upTo(99), notes: pick('') }),
  }),
  removeScroll: fields({ scrollId }),
  savePlace: fields({
    id: fc.oneof(placeId, newId),
    place: fields({ name, notes: pick(''), radius: upTo(9), instabilityDecay: fc.option(upTo(20)) }),
  }),
  removePlace: fields({ placeId }),
  move: fields({ characterIds, placeId: fc.option(placeId) }),
  pin: fields({ pin: fields({ kind: pick('place'), id: placeId }), pinned: flag }),
  movePin: fields({ pin: pinned, past: pinned }),
  addNoteCard: fields({ id: newId, name, text: cell }),
  editNoteCard: fields({ noteId: idIn('notes'), name: maybe(name), text: maybe(cell) }),
  removeNoteCard: fields({ noteId: idIn('notes') }),
  star: fields({ seq: upTo(40, 0), starred: flag }),
  moment: fields({ text: name }),
  saveRecap: fields({ night: upTo(2, 0), text: fc.option(cell) }),
  rename: fields({ name }),
  setRuleSet: fields({ ruleSet: pick('addiction', 'fatigue', 'residue'), on: flag }),
  setRuling: fc.oneof(ruling, pick({ key: 'burstChoice', value: 'pick' })),
  note: fields({ text: fc.string({ unit: 'grapheme', minLength: 1 }) }),
  setCalendar: fc.oneof(
    fields({ system: pick({ kind: 'numbered' }), today: fields({ number: upTo(400) }) }),
    fields({
      system: pick({ kind: 'gregorian' }),
      era: pick('', 'P.A.'),
      today: fields({ year: upTo(2000, -5), month: pick('February', 'December'), day: upTo(31) }),
    }),
  ),
  savePack: pick(...SHIPPED).map(
    (file) => (campaign) => importing(campaign, contentsOf(file), `pack-${SHIPPED.indexOf(file)}`),
  ),
  switchPack: fields({ packId, on: flag }),
  movePackUp: fields({ packId }),
  removePack: fields({ packId }),
  giveTrack: fields({ characterId, trackId: ownTrackId, held: flag }),
  moveTrack: fields({
    holderIds: fc.oneof(characterIds, fc.tuple(placeId)),
    trackId: fc.oneof(ownTrackId, ownTrackId, pick('ap', 'hp')),
    change: pick('+', '-', '='),
    amount: fc.oneof(upTo(12), pick('2d6')),
  }),
  pressButton: fields({ characterIds, button: pick('Burn'), amount: upTo(8) }),
  gameNight: fields({ name }),
  reveal: fields({ title: name, lines: some(name) }),
  clearRevealed: none,
  showExactAp: fields({ exact: flag }),
}

/** What sets the other commands up comes more often. */
const WEIGHTS = {
  cast: 16,
  setAttack: 3,
  attack: 4,
  callAttack: 2,
  rollResidue: 5,
  startProject: 6,
  researchRoll: 3,
  downtime: 3,
  move: 2,
  startFight: 2,
  nextTurn: 5,
  delayTurn: 2,
  resumeTurn: 3,
  addCondition: 2,
  editTable: 3,
  pin: 2,
  addNoteCard: 2,
  savePack: 8,
  loseSpells: 2,
}

export const ofType = (type) => merged(pick({ type }), FIELDS[type])

/** Any command, still to be `aimed` at a campaign. Some will be refused. */
export const anyStep = fc.oneof(
  ...Object.keys(FIELDS).map((type) => ({ weight: WEIGHTS[type] ?? 1, arbitrary: ofType(type) })),
)

const sample = Game.sample().campaign
const atSample = (arbitrary) => arbitrary.map((template) => aimed(template, sample))

export const anyCommand = atSample(anyStep)
export const anyProject = atSample(ofType('startProject'))
export const anyPlanRow = atSample(planRow)

/** Does it, unless the rules refuse. */
export function unlessRefused(act) {
  try {
    act()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

/** The sample campaign after a run of random commands with seeded dice. */
export const anyGame = fc
  .tuple(fc.array(anyStep, { minLength: 1, maxLength: 40, size: 'max' }), fc.nat())
  .map(([steps, seed]) => {
    const game = Game.sample()
    const roller = seededRoller(seed)
    for (const step of steps) unlessRefused(() => game.do(aimed(step, game.campaign), roller))
    return game
  })
