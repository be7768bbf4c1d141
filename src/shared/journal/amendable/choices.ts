// The records among which an id in a past command can be chosen again.
import type { Entry } from '../../engine/entry'
import type { Game } from '../../engine/game'
import { isRecord, type Path } from '../../engine/patches'
import { valuesIn, type Campaign } from '../../engine/state'
import { tracksOf } from '../../engine/tracks'
import { packsIn } from '../../rules/packs/state'
import { projectsIn } from '../../rules/research/state'
import { effectKeysOn } from '../../rules/residue/holders'
import { byName } from '../../words'
import { isInPlay } from '../../world/find'

export interface Choice {
  id: string
  name: string
}

type Source = (game: Game, campaign: Campaign, command: Entry['command']) => Choice[]

const all =
  (collection: string): Source =>
  (_, campaign) =>
    Object.values(valuesIn(campaign)[collection] as Record<string, Choice>)
const worded = (records: Record<string, { id: string; text: string }>) =>
  Object.values(records).map(({ id, text }) => ({ id, name: text }))
const nameOf = (game: Game, campaign: Campaign, id: unknown) => game.holder(campaign, String(id))?.holder.name

const characters = all('characters')
const holders: Source = (game, campaign) => game.holders(campaign)
const spells: Source = (_, campaign) => Object.values(campaign.spells).sort(byName)
const rowsOf = ({ tables }: Campaign, tableId: unknown) =>
  (tables[String(tableId)]?.rows ?? []).map(({ id, cells }) => ({ id, name: (cells[0] ?? '').slice(0, 60) }))
const rows: Source = (_, campaign, { tableId, burstId }) =>
  rowsOf(campaign, tableId ?? (burstId ? 'bursts' : 'residue'))
const effects: Source = (_, campaign, { holderId }) =>
  effectKeysOn(campaign, String(holderId)).map(
    (id) => rowsOf(campaign, 'residue').find((row) => row.id === id) ?? { id, name: id },
  )

/** By the key that holds the id: its label, and where the records are. */
const SOURCES: Record<string, [label: string, Source]> = {
  characterId: ['Character', characters],
  characterIds: ['Who', characters],
  casterId: ['Cast by', characters],
  toCharacterId: ['In the place of', characters],
  ownerId: ['Carried by', characters],
  targetId: ['Target', characters],
  targetIds: ['Targets', characters],
  helperIds: ['Who joined in', characters],
  npcIds: ['NPCs', characters],
  awake: ['Who stayed awake', characters],
  holderId: ['Place, caster or object', holders],
  holderIds: [
    'Who',
    (game, campaign, { type }) =>
      game
        .holders(campaign)
        .filter(({ id }) => type !== 'addCondition' || id in campaign.characters || id in campaign.places),
  ],
  feeds: ['Build-up goes to', holders],
  about: ['About', holders],
  placeId: ['Place', all('places')],
  itemId: ['Item', all('items')],
  itemIds: ['Items that are on', all('items')],
  tableId: ['Table', all('tables')],
  sceneId: ['Scene', all('scenes')],
  noteId: ['Note card', all('notes')],
  packId: ['Pack', (_, campaign) => packsIn(campaign)],
  spellId: ['Spell', spells],
  sourceId: ['From the spell', spells],
  spellIds: ['Spells', spells],
  scrollId: [
    'Scroll',
    (_, { scrolls, spells }) =>
      Object.values(scrolls).map(({ id, spellId }) => ({ id, name: spells[spellId]?.name ?? '' })),
  ],
  projectId: [
    'Project',
    (_, campaign) => projectsIn(campaign).map(({ id, goal }) => ({ id, name: goal.name })),
  ],
  expenseId: [
    'Cost',
    (_, campaign, { projectId }) =>
      (campaign.projects[String(projectId)]?.expenses ?? []).map(({ id, what, money }) => ({
        id,
        name: what || `${money}`,
      })),
  ],
  reminderId: ['Reminder', (_, { reminders }) => worded(reminders)],
  conditionIds: [
    'Conditions',
    (game, campaign) =>
      Object.values(campaign.conditions).map(({ id, holderId, text }) => ({
        id,
        name: `${nameOf(game, campaign, holderId)}: ${text}`,
      })),
  ],
  rowId: ['Row', rows],
  burst: ['Burst', (_, campaign) => rowsOf(campaign, 'bursts')],
  effects: ['Effects', effects],
  key: ['Effect', effects],
  trackId: [
    'Track',
    (game, campaign, { characterId, holderIds, type }) => {
      const holder = game.holder(campaign, String([characterId ?? holderIds].flat()[0]))?.holder
      const tracks = [
        ...(holder ? tracksOf(game, campaign, holder) : []),
        ...(type === 'movePool' ? [] : game.tracksIn(campaign)),
      ]
      return tracks.map(({ id, label }) => ({ id, name: label }))
    },
  ],
  ruleSet: ['Rule set', ({ ruleSets }) => ruleSets.filter((ruleSet) => ruleSet.switch)],
}

/** A pack's `about` is its description.  */
export const holdsIds = (path: Path) => Object.hasOwn(SOURCES, String(path.at(-1))) && path[0] !== 'pack'

/** More boxes than this would be slow to draw, and slower to read. */
const MOST_BOXES = 100

/** `value` is the id or ids that the command holds. Those off the board are offered only beside one of them. */
export function choicesFor(
  game: Game,
  campaign: Campaign,
  command: Entry['command'],
  key: unknown,
  value: unknown,
) {
  const [label, source] = SOURCES[String(key)] as (typeof SOURCES)[string]
  const held = new Set([value].flat() as string[])
  const isAway = (id: string) => campaign.characters[id] && !isInPlay(campaign.characters[id])
  const offersAway = [...held].some(isAway)
  const choices = source(game, campaign, command).filter(({ id }) => offersAway || !isAway(id))
  if (!String(key).endsWith('s') || choices.length <= MOST_BOXES) return { label, choices }
  const book = campaign.characters[String(command.characterId)]?.book ?? {}
  return { label, choices: choices.filter(({ id }, at) => at < MOST_BOXES || held.has(id) || id in book) }
}

/** Whose a row of a list or an entry of a record is. */
export const ownerOf = (game: Game, campaign: Campaign, parent: unknown, key: unknown) =>
  nameOf(game, campaign, isRecord(parent) && parent.characterId ? parent.characterId : key)
