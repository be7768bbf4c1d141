import * as v from 'valibot'
import { parseFormula } from '../../dice/parse'
import { defineCommand, editing } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import type { Holder } from '../../engine/state'
import { setValue, tracksOf, valueOf, type Track } from '../../engine/tracks'
import { Amount, Id, Label, Name, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { NewTable } from '../../tables/schema'
import { figure, listedBriefly } from '../../words'
import { actorOf, characterOf, holderOf } from '../../world/find'
import { buttonCalled, toldOfButton } from './buttons'
import { canMove, move } from './move'
import { Numbers } from './numbers'
import { runnerOf } from './runner'
import { dropStrayTallies, packOf, putPack, savePack, warnOfBroken } from './saving'
import { atMost, PackDetails, packsIn, TrackValue } from './state'

export const MOST_TABLES = 50

/** One of the holder's tracks, or one of the GM's that it could have. */
function trackFor({ game, campaign }: Scene, holder: Holder, trackId: string): Track {
  const { collection = '' } = game.holder(campaign, holder.id) ?? {}
  const own = game.tracksIn(campaign).filter(({ word, on }) => word && on.includes(collection))
  const track = [...tracksOf(game, campaign, holder), ...own].find(({ id }) => id === trackId)
  if (!track || !canMove(track)) throw new Refusal(`${holder.name} has no such track.`)
  return track
}

const namesOf = (holders: Holder[]) => listedBriefly(holders.map(({ name }) => name))

export const packCommands = {
  savePack: defineCommand(
    'setup',
    {
      id: Id,
      pack: PackDetails,
      tables: v.optional(atMost(NewTable, MOST_TABLES, 'A pack has at most # tables.'), []),
      replacing: v.optional(v.boolean(), false),
      editing,
    },
    (scene, { id, pack, tables, replacing, editing }) => {
      if (editing) packOf(scene.campaign, id)
      savePack(scene, id, pack, tables, replacing)
    },
  ),

  switchPack: defineCommand('setup', { packId: Id, on: v.boolean() }, (scene, { packId, on }) => {
    const pack = packOf(scene.campaign, packId)
    putPack(scene.campaign, { ...pack, on })
    scene.headline(`${pack.name} is switched ${on ? 'on' : 'off'}`, packId)
    warnOfBroken(scene)
  }),

  /** Packs act in their order. */
  movePackUp: defineCommand('setup', { packId: Id }, (scene, { packId }) => {
    const [pack, packs] = [packOf(scene.campaign, packId), packsIn(scene.campaign)]
    const at = packs.indexOf(pack)
    const above = packs[at - 1]
    if (!above) throw new Refusal(`${pack.name} already acts first.`)
    scene.campaign.packs = packs.toSpliced(at - 1, 2, pack, above)
    scene.headline(`${pack.name} now acts before ${above.name}`, packId)
  }),

  removePack: defineCommand('setup', { packId: Id }, (scene, { packId }) => {
    const { campaign } = scene
    const { name, tableIds } = packOf(campaign, packId)
    campaign.packs = packsIn(campaign).filter(({ id }) => id !== packId)
    dropStrayTallies(scene)
    scene.headline(`${name} is deleted`, packId)
    if (tableIds.some((id) => id in campaign.tables)) scene.say('Its tables stay under Tables.')
    warnOfBroken(scene)
  }),

  /** Gives a character a track that not everyone has, or takes it away with its number. */
  giveTrack: defineCommand(
    'setup',
    { characterId: Id, trackId: Id, held: v.boolean() },
    (scene, { characterId, trackId, held }) => {
      const { campaign } = scene
      const character = characterOf(campaign, characterId)
      const track = trackFor(scene, character, trackId)
      if (!track.word) throw new Refusal(`${track.label} is not a track of your own.`)
      scene.affect(character, (one: Holder) => {
        if (held) setValue(campaign, track, one, valueOf(campaign, track, one))
        else delete one.tallies?.[trackId]
      })
      runnerOf(scene).overlook(character)
      scene.headline(`${character.name} ${held ? 'now has' : 'no longer has'} ${track.label}`, characterId)
    },
  ),

  moveTrack: defineCommand(
    'ownRule',
    {
      holderIds: v.pipe(v.array(Id), v.nonEmpty('Choose who.')),
      trackId: Label,
      change: v.picklist(['+', '-', '=']),
      amount: titled('Amount', v.union([TrackValue, Label])),
    },
    (scene, { holderIds, trackId, change, ...input }) => {
      const { game, campaign } = scene
      const holders = holderIds.map((id) =>
        id in campaign.characters ? actorOf(campaign, id) : holderOf(campaign, id),
      )
      const amount = parseFormula(String(input.amount))
      for (const holder of holders) {
        const track = trackFor(scene, holder, trackId)
        scene.headline(
          `${namesOf(holders)}: ${track.label} ${change.replace('-', '−')} ${amount.text}`,
          ...holderIds,
        )
        const from = valueOf(campaign, track, holder)
        move(
          scene,
          { track, holder, change, amount },
          new Numbers(game, campaign, holder),
          `move-${holder.id}`,
        )
        const stays = `${holder.name}: ${track.label} stays at ${figure(from)}`
        // A pool says so itself.
        if (valueOf(campaign, track, holder) === from && scene.lines.at(-1)?.text !== stays)
          scene.say(`${stays}.`)
      }
    },
  ),

  pressButton: defineCommand(
    'ownRule',
    {
      characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who.')),
      button: Name,
      amount: v.optional(Amount),
    },
    (scene, { characterIds, button: name, amount }) => {
      const { game, campaign } = scene
      const button = buttonCalled(game, campaign, name)
      if (!button) throw new Refusal(`No pack that is on has a button called ${name}.`)
      if (button.asks && amount === undefined) throw new Refusal('Say how much.')
      const people = characterIds
        .map((id) => actorOf(campaign, id))
        .filter((one) => buttonCalled(game, campaign, name, one))
      if (people.length === 0) {
        const needed = button.rules.flatMap(({ needs }) => needs).find(({ heldBy }) => heldBy)
        throw new Refusal(`${button.name} is only for those who have ${needed?.label}.`)
      }
      const title = (names: string[], asks: boolean) =>
        `${listedBriefly(names)}: ${button.name}${asks ? ` ${amount}` : ''}`
      const told = toldOfButton(game, campaign, button)
      if (told !== 'nothing') scene.announce(people, (names) => title(names, told === 'amount'))
      scene.headline(
        title(
          people.map(({ name }) => name),
          button.asks,
        ),
        ...people.map(({ id }) => id),
      )
      for (const one of people)
        runnerOf(scene).raise(button.rules, one, amount === undefined ? {} : { amount })
    },
  ),
}
