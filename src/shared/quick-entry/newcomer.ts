import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { sameWord } from '../words'
import { boardOf } from '../world/board'
import { readCast } from '../world/cast/verbs'
import { matching, wordsOf } from '../world/match'
import type { LineReading } from '../world/reading'
import type { Character } from '../world/state'
import { handleOf } from '../world/subjects'

/** Who on the board a name given for an NPC is, or else might be. */
export function recognize(campaign: Campaign, name: string): { known?: Character; near: Character[] } {
  const { seats } = boardOf(campaign)
  const words = wordsOf(name)
  if (words.length === 0) return { near: [] }
  const { all, exact } = matching(words, seats)
  if (exact) return { known: all[0], near: [] }
  const within = seats.filter((seat) => wordsOf(seat.name).every((word) => words.includes(word)))
  return { near: [...new Set([...all, ...within])] }
}

/** "@NAME cast 3". "@@" insists on a new NPC whose name is near another's. */
export function readNewcomer(game: Game, campaign: Campaign, line: string, newId: string): LineReading {
  const [, at, name, rest = ''] = /^(@@?)\s*(.+?)\s+casts?\b(.*)$/i.exec(line) ?? []
  if (!name) return { needs: 'For an NPC who is not on the board yet: @NAME cast 3.' }
  const { known, near } = recognize(campaign, name)
  const waiting = Object.values(campaign.characters).find((one) => one.offStage && sameWord(one.name, name))
  if (!known && waiting && at === '@')
    return { needs: `${waiting.name} is off stage. Bring them on with: stage ${waiting.name}` }
  if (near.length > 0 && at === '@') {
    const sequel = `cast${rest || ' '}`
    const completions = near.map((character) => ({
      label: character.name,
      hint: 'on the board',
      line: `${handleOf(campaign, character)} ${sequel}`,
    }))
    return {
      needs: 'Someone on the board, or a new NPC?',
      completions: [...completions, { label: name, hint: 'a new NPC', line: `@@${name} ${sequel}` }],
    }
  }
  const newcomer = known ? undefined : { name, placeId: boardOf(campaign).seats[0]?.placeId ?? null }
  return readCast({ game, campaign }, `${at}${name} cast`, wordsOf(rest), {
    type: 'cast',
    characterId: known?.id ?? newId,
    newcomer,
  })
}
