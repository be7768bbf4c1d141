import { folded, wholeNumberIn } from '../words'
import { partyPlace } from './board'
import type { Keyword } from './phrase'
import type { Sheet } from './state'

const USAGE = 'Add whom? For example: add Mira level 6 ppe 120 hp 30, or add @Cultist x6 hp 12.'

const keyOf = (word: string) => folded(word).replaceAll('.', '')
const saysNpc = (word: string) => /^\(?npc\)?$/i.test(word)

/** "add Mira level 6 hp 30", with "@" or the word "npc" for an NPC, and "x6" for a group. */
export const addKeyword: Keyword = {
  hint: 'a character, or @ an NPC',
  read({ game, campaign, text, newId }) {
    const known = game.gather(({ sheetWords }) => sheetWords)
    const words = text
      .replace(/^@\s*/, '')
      .replace(/(^|\s)[x×*]\s+(?=\d)/gi, '$1x')
      .replace(/(?<=\s)(\d+)[x×](?=\s|$)/gi, 'x$1')
      .replace(/(?<=\s)(?:lvl|lv)(?=[\s:=]*\d)/gi, 'level')
      .split(/[\s,]+/)
      // "hp12" and "hp: 12" are "hp 12".
      .flatMap((word, at) => {
        const [, key = '', number = ''] = /^([a-z.]+)[:=]?([+-]?\d*)$/i.exec(word) ?? []
        return at > 0 && Object.hasOwn(known, keyOf(key)) ? [key, number] : word
      })
      .filter(Boolean)
    const npc = text.startsWith('@') || words.some(saysNpc)
    const keyAt = (at: number) => keyOf(words[at] ?? '')
    const countAt = (at: number) => /^[x×*](\d+)$/.exec(keyAt(at))?.[1]
    const isNumber = (at: number) => !Number.isNaN(wholeNumberIn(words[at] ?? ''))
    // With a capital and no number after it, "Will" is part of a name.
    const isField = (at: number) =>
      Object.hasOwn(known, keyAt(at)) && (isNumber(at + 1) || !/^[A-Z][a-z]/.test(words[at] ?? ''))
    const end = words.findIndex((_, at) => at > 0 && (countAt(at) || isField(at)))
    const named = words.slice(0, end < 0 ? undefined : end)
    const proper = named.filter((word) => !saysNpc(word)).join(' ')
    // "NPC 2" and "@Big NPC" are names as they stand.
    const name = text.startsWith('@') || !/\p{L}/u.test(proper) ? named.join(' ') : proper
    // "add a character" asks for the form.
    if (!name || (!npc && 'a character'.startsWith(folded(name)))) return { needs: USAGE }

    let sheet: Partial<Sheet> = { name, npc }
    let count: number | undefined
    const given = new Set<string>()
    for (let at = end < 0 ? words.length : end; at < words.length; at++) {
      const put = Object.hasOwn(known, keyAt(at)) ? known[keyAt(at)] : undefined
      if (saysNpc(words[at] ?? '')) continue
      const what = countAt(at) ? 'x' : keyAt(at)
      if (given.has(what)) return { needs: `“${words[at]}” is given twice.` }
      given.add(what)
      if (countAt(at)) count = Number(countAt(at))
      else if (!put) return { needs: `“${words[at]}” is none of ${Object.keys(known).join(', ')}.` }
      else if (!isNumber(at + 1)) return { needs: `Give a whole number after “${words[at]}”.` }
      else sheet = { ...sheet, ...put(wholeNumberIn(words[++at] ?? ''), sheet) }
    }
    if (count !== undefined && !npc) return { needs: `A group is made of NPCs: add @${name} x${count}.` }
    return { command: { type: 'addCharacter', id: newId, sheet, count, placeId: partyPlace(campaign) } }
  },
}
