import { capitalized, folded, wholeNumberIn } from '../words'
import { partyPlace } from './board'
import { wordOf } from './names'
import type { Keyword } from './phrase'
import { sheetWordsIn, statCalled, statsOf } from './stat-names'
import type { Sheet } from './state'

const USAGE = 'Add whom? For example: add Mira level 6 ppe 120 hp 30, or add @Cultist x6 hp 12.'

const keyOf = (word: string) => folded(word).replaceAll('.', '')
const saysNpc = (word: string) => /^\(?npc\)?$/i.test(word)

/** "add Mira level 6 hp 5d8 ac 12", with "@" or the word "npc" for an NPC, and "x6" for a group. */
export const addKeyword: Keyword = {
  hint: 'a character, or @ an NPC',
  read({ game, campaign, text, newId }) {
    const known = sheetWordsIn(game, campaign)
    const isKey = (word: string) => Object.hasOwn(known, keyOf(word))
    const words = text
      .replace(/^@\s*/, '')
      .replace(/(^|\s)[x×*]\s+(?=\d)/gi, '$1x')
      .replace(/(?<=\s)(\d+)[x×](?=\s|$)/gi, 'x$1')
      .replace(/(?<=\s)(?:lvl|lv)(?=[\s:=]*\d)/gi, 'level')
      .split(/[\s,]+/)
      // "hp12" and "hp: 12" are "hp 12".
      .flatMap((word, at) => {
        const [, key = '', number = ''] = /^([a-z.]+)[:=]?([+-]?\d*)$/i.exec(word) ?? []
        return at > 0 && (isKey(key) || (number && statCalled(game, campaign, key))) ? [key, number] : word
      })
      .filter(Boolean)
    const npc = text.startsWith('@') || words.some(saysNpc)
    const keyAt = (at: number) => keyOf(words[at] ?? '')
    const countAt = (at: number) => /^[x×*](\d+)$/.exec(keyAt(at))?.[1]
    const isNumber = (at: number) => !Number.isNaN(wholeNumberIn(words[at] ?? ''))
    // With a capital and no number after it, "Will" is part of a name.
    const isField = (at: number) =>
      Object.hasOwn(known, keyAt(at)) && (isNumber(at + 1) || !/^[A-Z][a-z]/.test(words[at] ?? ''))
    /** A stat that the campaign knows, in up to three words before a number. */
    function statAt(at: number) {
      const length = [1, 2, 3].find((count) => isNumber(at + count)) ?? 0
      const typed = words.slice(at, at + length).join(' ')
      const name = length > 0 && !isKey(typed) && statCalled(game, campaign, typed)
      return name ? { name, length } : undefined
    }
    /** Once the name has ended, any word before a number is a stat. */
    function newStatAt(at: number) {
      const typed = (words[at] ?? '').replace(/[:=]$/, '').replaceAll('_', ' ')
      const isNew = /^\p{L}/u.test(typed) && !isKey(typed) && isNumber(at + 1)
      return isNew ? { name: capitalized(typed), length: 1 } : undefined
    }
    const end = words.findIndex((_, at) => at > 0 && (countAt(at) || isField(at) || statAt(at)))
    const named = words.slice(0, end < 0 ? undefined : end)
    const proper = named.filter((word) => !saysNpc(word)).join(' ')
    // "NPC 2" and "@Big NPC" are names as they stand.
    const name = text.startsWith('@') || !/\p{L}/u.test(proper) ? named.join(' ') : proper
    // "add a character" asks for the form.
    if (!name || (!npc && 'a character'.startsWith(folded(name)))) return { needs: USAGE }

    let count: number | undefined
    const given = new Set<string>()
    const numbers: [key: string, value: number][] = []
    const rolled: Record<string, string> = {}
    let sheet: Partial<Sheet> = { name, npc }
    for (let at = end < 0 ? words.length : end; at < words.length; at++) {
      if (saysNpc(words[at] ?? '')) continue
      const stat = countAt(at) ? undefined : (statAt(at) ?? newStatAt(at))
      const what = countAt(at) ? 'x' : stat ? wordOf(stat.name) : keyAt(at)
      if (given.has(what)) return { needs: `“${stat?.name ?? words[at]}” is given twice.` }
      given.add(what)
      if (countAt(at)) count = Number(countAt(at))
      else if (stat) {
        at += stat.length
        sheet = { ...sheet, ...statsOf(game)?.with(sheet, stat.name, wholeNumberIn(words[at] ?? '')) }
      } else if (isNumber(at + 1) && Object.hasOwn(known, what))
        numbers.push([what, wholeNumberIn(words[++at] ?? '')])
      else if (Object.hasOwn(known, what) && /^\d*d\d/i.test(words[at + 1] ?? ''))
        rolled[what] = words[++at] ?? ''
      else if (/^\p{L}/u.test(what)) return { needs: `Give a whole number after “${words[at]}”.` }
      else return { needs: `Say what “${words[at]}” is: ${Object.keys(known).join(', ')} or any stat.` }
    }
    for (const [key, value] of numbers) sheet = { ...sheet, ...known[key]?.(value, sheet) }
    if (count !== undefined && !npc) return { needs: `A group is made of NPCs: add @${name} x${count}.` }
    const dice = Object.keys(rolled).length > 0 && { rolled }
    return {
      command: { type: 'addCharacter', id: newId, sheet, count, placeId: partyPlace(campaign), ...dice },
    }
  },
}
