import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import type { RulingsOf } from '../../engine/settings'
import { folded } from '../../words'
import { ours } from '../../world/cards'
import { edited } from '../../world/facts'
import type { Character, Sheet } from '../../world/state'
import { poolsColumns } from './columns'
import { poolsCommands, poolsVerbs } from './commands'
import { movePool } from './harm'
import { needsRepair } from './health'
import { poolNames } from './named'
import { protectionCommands, protectionVerbs } from './protection'
import { resistanceCommands, resistanceLines, resistanceVerbs } from './resistance'
import { mendByRest, recoverablePools } from './recovery'
import { followPools } from './renaming'
import { poolsRulings } from './rulings'
import { poolsDetails, poolsState } from './state'
import { eachKnownPool, poolsRow } from './row'

const commands = { ...poolsCommands, ...protectionCommands, ...resistanceCommands }

const withPool =
  (name: string) =>
  (max: number, { pools = [] }: Partial<Sheet>) => ({ pools: [...pools, { name, max }] })

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof poolsRulings> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof commands> {}
}

export const pools: RuleSet = {
  ...poolsRow,
  settings: poolsRulings,
  commands,
  details: poolsDetails,
  state: poolsState,
  kinds: { harm: 'Damage and healing' },
  verbs: [...poolsVerbs, ...protectionVerbs, ...resistanceVerbs],
  reactions: [
    on(edited, (scene, one: Character, { from }) => from === 'characters' && followPools(scene, one)),
  ],
  sheetWords: {
    hp: (maxHp) => ({ maxHp }),
    ...eachKnownPool(withPool),
  },
  ownSheetWords: (campaign) =>
    Object.fromEntries(poolNames(campaign).map((name) => [folded(name).replaceAll('.', ''), withPool(name)])),
  rest: {
    hp(scene, character, hp) {
      if (character.wounds + character.drain > 0) mendByRest(scene, character, hp, 'drain')
    },
    // No track has this name, so only a full rest reaches it.
    pools(scene, character, points) {
      for (const pool of character.pools)
        if (!needsRepair(scene.campaign, character, pool)) movePool(scene, character, pool, points)
    },
  },
  columns: { characters: poolsColumns },
  players: { lines: (_, character) => ({ Defences: resistanceLines(character) }) },
  recovers: recoverablePools,
  cards: ({ rulings }, { by, chosen }) => [
    {
      id: 'damage',
      title: 'Damage and healing',
      points: [
        ours(
          'Damage runs through conjured armour, then M.D.C. and S.D.C., then HP, and healing the other way. At 0 HP a character is down.',
        ),
        by('sdcPerMd', `One point of mega-damage is ${rulings.sdcPerMd} S.D.C.`),
        by('sdcOnMdc', `Against M.D.C., ordinary damage ${chosen('sdcOnMdc')}.`),
        by('lastPoint', `The last point of M.D.C. armour ${chosen('lastPoint')}.`),
        by(
          'damageRounding',
          `A save halves damage, then resistance halves it, then vulnerability doubles it. Each half ${chosen('damageRounding')}.`,
        ),
        ours('Temporary HP go first, do not add up, and are never healed.'),
      ],
    },
  ],
}
