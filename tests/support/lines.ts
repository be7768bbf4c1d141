import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { attempt } from '@shared/tables/attempt'
import { SHIPPED } from '@shared/pack-file/shipped'
import { readQuickEntry } from '@shared/quick-entry/read'
import { Table } from './fight'
import { Game, seededRoller } from './game'
import { addingPack } from './packs'

/** The sample with a calendar, every pack that ships and a cast that wants its saves: before a fight, and in one. */
export function busyTables() {
  const table = new Table(Game.sample().campaign)
  for (const { name } of SHIPPED) table.do(addingPack(table.campaign, name))
  const scroll = { ownerId: 'ysolde', spellId: 'bind', price: 0, notes: '' }
  table.do({ type: 'saveScroll', id: 'spare', scroll })
  const lines = [
    'today is 3 March 1888',
    'add @Guard x3 hp 12',
    'all guard go crypt',
    'brann wound 4',
    'edda has axe +2 1d8',
    'edda has sling +1 1d4 ranged',
    'guard has spear +1 1d6',
    'edda is webbed',
    'crypt is dark',
    'dara restrain',
    'corvin lose bone spear',
    'ysolde cast bind',
  ]
  for (const line of lines) table.say(line, seededRoller(1))
  table.do({ type: 'rollResidue', holderId: 'crypt', rowId: 'haze' }, seededRoller(1))
  const before = table.campaign
  table
    .say('fight', seededRoller(1))
    .say('dara off amulet')
    .do({ type: 'adjust', holderId: 'corvin', values: { ap: 60 } })
  table.rule('atZeroHp', 'deathSaves').rule('actionsPerRound', 2).say('add Fenn hp 5 mdc 9', seededRoller(1))
  table.spell('Halo', { duration: '1 hour', range: 'Self', concentration: true }, 'ysolde')
  for (const line of ['fenn wound 10 md', 'edda delay', 'ysolde cast halo']) table.say(line, seededRoller(1))
  return [before, table.say('ysolde cast bind', seededRoller(1)).campaign]
}

/** Lines for each verb and keyword, and for each other way that a line can start. */
export const LINES = {
  cast: ['corvin cast bone spear at guard 2', 'ysolde cast 4 12ppe x2', 'corvin marrow', '@Lich cast 7'],
  use: ['dara use amulet'],
  ritual: ['ysolde corvin ritual 6'],
  read: ['ysolde read bind at brann'],
  trance: ['corvin trance', 'corvin trance 4'],
  resist: ['corvin resist'],
  restrain: ['corvin restrain'],
  free: ['dara free'],
  memorize: ['brann memorize'],
  rest: ['corvin rest 20', 'corvin brann rest 1h', 'brann rest 2 hp'],
  meditate: ['corvin meditate 20', 'corvin meditate 1h 30m'],
  draw: ['corvin draw 2h'],
  wound: ['guard 1-2 wound 2d6', 'brann wound 1 + level', 'brann wound 9 fire'],
  temp: ['brann temp 7'],
  repair: ['fenn repair 4'],
  wear: ['brann wears 35', 'fenn wears 12/35'],
  resists: ['brann resists fire'],
  immune: ['guard immune to poison', 'guard immune webbed'],
  vulnerable: ['guard vulnerable cold'],
  death: ['fenn death save'],
  stabilise: ['fenn stabilise'],
  stabilize: ['fenn stabilize'],
  concentrate: ['ysolde concentrate'],
  drop: ['ysolde drop'],
  spend: ['brann spend 1'],
  delay: ['brann delay'],
  resume: ['edda resume'],
  earlier: ['guard earlier'],
  later: ['guard later'],
  attack: [
    'edda attack guard 2',
    'edda sling guard 2 adv',
    'guard attack edda',
    'edda attack brann with sling',
  ],
  has: ['brann has knife +1 1d4', 'guard has claws +4 2d4 save con 10 or dazed for 2r', 'edda has no sling'],
  heal: ['brann heal 2'],
  save: ['brann save', 'brann guard save ward +2', 'brann save 14', 'brann guard save horror 14 adv'],
  check: ['brann check dodge 12 +2'],
  game: ['game is d20', 'game is palladium'],
  lose: ['ysolde lose bind'],
  regain: ['corvin regain', 'corvin regain bone spear'],
  stat: ['brann corvin stat ac 15'],
  is: ['brann is stunned 2r', 'brann is slowed until dawn hidden', 'crypt is cold for 1d4 hours'],
  are: ['brann corvin are dazed'],
  not: ['edda not webbed', 'edda is no longer webbed', 'crypt not dark'],
  init: ['brann init 15', 'guard init 3'],
  known: ['guard known', 'guard known as Watchman'],
  study: ['ysolde study 3h'],
  xp: ['brann corvin xp 500'],
  skill: ['corvin skill', 'corvin skill 60%'],
  attempt: ['corvin attempt 40'],
  fumble: ['corvin fumble', 'corvin fumble 3'],
  go: ['brann corvin go camp'],
  sleep: ['brann sleep'],
  on: ['dara on amulet'],
  off: ['dara off amulet'],
  burn: ['corvin burn 2'],
  remind: ['remind 3r bell', 'remind every Friday market', 'remind rent next month'],
  fight: ['fight guard'],
  next: ['next', 'next corvin'],
  end: ['end fight'],
  stage: ['stage chapel'],
  dismiss: ['dismiss guard', 'dismiss guard 2', 'dismiss all'],
  today: ['today is 9 May 1890', 'today is the 15th'],
  add: ['add Mira level 6 hp 30', 'add @Hound x2 hp 5', 'add @Ghoul hp 5d8 ac 12'],
  roll: [
    'roll residue crypt +10',
    'roll bursts',
    'brann roll d20 + level',
    'brann roll d20 +3',
    'roll 2d6',
    '2d6+1',
  ],
  others: ['night', 'night but corvin', 'round', '+10m', '+2 days', 'crypt unstable 35', 'note a thought'],
  tracks: [
    'corvin ppe - 1d4',
    'brann hp + 2',
    'crypt blight + 2',
    'blight + 1',
    'corvin brann corruption = 3',
  ],
}

export const read = (campaign, line) => readQuickEntry(GAME, campaign, line, 'new').command

/** What a command does with these dice, or its refusal. */
export const outcome = (campaign, command, seed) =>
  attempt(() => {
    const given = JSON.parse(JSON.stringify(command))
    const { title, lines, about, patches } = run(GAME, campaign, given, seededRoller(seed), 99).entry
    return { title, lines, about, patches }
  })

export const works = (campaign, line) =>
  Boolean(read(campaign, line) && outcome(campaign, read(campaign, line), 1).value)
