// A save or a check by any stat, against any number.
import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { sum, term } from '../../engine/working'
import { Bonus, Id, Name, titled } from '../../fields'
import { figure, listedBriefly } from '../../words'
import { actorOf } from '../../world/find'
import { matching } from '../../world/match'
import { wordOf } from '../../world/names'
import { idsOf, type Phrase, type Verb } from '../../world/phrase'
import { choosing, type LineReading } from '../../world/reading'
import { statsInUse, statsKnown } from '../../world/stat-names'
import { numberOn } from '../../world/values'
import { chanceToReach, d20For, neededOn, rollD20 } from '../d20/test'
import { distinct } from '../stats/names'
import { checkBonusOf, saveBonusOf, statLabel } from './by-stat'
import { SAVE_KINDS, SAVES } from './kinds'
import { rollSave } from './roll'

const fields = {
  characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who must roll.')),
  kind: titled('Kind of roll', v.picklist(['save', 'check'])),
  stat: titled('Stat', Name),
  target: titled('Target number', Bonus),
  edge: v.optional(titled('Rolled with', v.picklist(['advantage', 'disadvantage']))),
  bonus: v.optional(titled('Bonus this once', Bonus), 0),
}
type Input = v.InferOutput<v.ObjectSchema<typeof fields, undefined>>

const verdict = (passes: boolean) => (passes ? 'succeeds' : 'fails')

const checked = defineFact<{ passes: boolean; rolled: string }>('checked', {
  audience: 'plainToSee',
  warns: ({ passes }) => !passes,
  words: (name, { passes, rolled }) => `${name} ${verdict(passes)}: ${rolled}`,
  players: (name, { passes }) => `${name} ${verdict(passes)}.`,
})

/** All that is known before the dice, for the preview and the roll alike. */
function plan({ game, campaign }: Scene, { characterIds, kind, stat, edge, bonus }: Input) {
  const [word, name] = [wordOf(stat), statLabel(game, campaign, stat)]
  const once = edge || bonus ? [{ label: 'this once', edge, bonus }] : []
  const bonusOf = kind === 'save' ? saveBonusOf : checkBonusOf
  const people = [...new Set(characterIds)].map((id) => actorOf(campaign, id))
  const words = kind === 'save' ? [word, `${word}_save`] : [word]
  const lacking = people.filter((who) => words.every((one) => numberOn(game, who, one) === undefined))
  const names = [...new Set(lacking.map((who) => (people.length > 1 && who.group?.name) || who.name))]
  return {
    people,
    title: (who: string[]) => `${name} ${kind} for ${listedBriefly(who)}`,
    rolls: people.map((who) => ({
      who,
      d20: d20For(game, campaign, { kind, who, stat: word }, bonusOf(game, campaign, who, stat), once),
    })),
    remarks: names.length > 0 ? [`No ${name} for ${listedBriefly(names)}, so +0.`] : [],
  }
}

export const checkCommands = {
  check: defineCommand(
    'save',
    fields,
    (scene, input) => {
      const { kind, target } = input
      const { people, title, rolls, remarks } = plan(scene, input)
      scene.announce(people, title)
      for (const remark of remarks) scene.explain(remark)
      for (const { who, d20 } of rolls) {
        if (kind === 'save') {
          rollSave(scene, who, target, d20)
          continue
        }
        const needs = target - d20.bonus.value
        const check = { purpose: `check ${who.id}`, label: `${who.name}’s check (needs ${figure(needs)})` }
        const { passes, working } = rollD20(scene, d20, check, (face) => face >= needs)
        scene.record(checked, who, { passes, rolled: `${working} against ${figure(target)}` })
      }
    },
    {
      preview(scene, input) {
        const { kind, target } = input
        const { people, title, rolls, remarks } = plan(scene, input)
        const chances = rolls.map(({ who, d20 }) => ({ who, d20, chance: chanceToReach(d20, target) }))
        const prospects = chances.map(({ who: { name, group }, d20, chance }) => {
          const fellows = chances.filter(({ who }) => group && who.group?.id === group.id)
          const alike = fellows.length > 1 && fellows.every((one) => one.chance === chance)
          return {
            text: `${alike ? `each ${group?.name}` : name} ${chance}% to ${kind === 'save' ? 'save' : 'succeed'}`,
            working: neededOn(d20, sum(term('Target', target, 'gm'))),
          }
        })
        return {
          title: `${title(people.map(({ name }) => name))}, against ${figure(target)}`,
          prospects: [...new Map(prospects.map((one) => [one.text, one])).values()],
          warnings: remarks,
        }
      },
    },
  ),
}

/** These are numbers to reach, and nobody rolls them. */
const TARGETS = ['ac', 'dc', 'horror_factor']

/** Numbers that every sheet has a field for. */
const ON_EVERY_SHEET = ['Dodge', 'I.Q.', 'M.E.', 'Will']

/** The stats that a save or a check can be made by. With `all`, those too that nobody has yet. */
export const statsToRoll = ({ game, campaign }: Pick<Phrase, 'game' | 'campaign'>, all = false) =>
  distinct([
    ...(all ? statsKnown : statsInUse)(game, campaign).map((name) => name.replace(/ save$/i, '')),
    ...ON_EVERY_SHEET,
  ]).filter((name) => all || !TARGETS.includes(wordOf(name)))

const edgeOf = (word: string): Input['edge'] =>
  /^adv(?:antage)?$/.test(word)
    ? 'advantage'
    : /^dis(?:adv(?:antage)?)?$/.test(word)
      ? 'disadvantage'
      : undefined
const isBonus = (word: string) => /^[+-]\d+$/.test(word)
const isTarget = (word: string) => /^\d+$/.test(word)
const statWords = (words: string[]) =>
  words.filter((word) => !edgeOf(word) && !isBonus(word) && !isTarget(word))

function readCheck(kind: Input['kind'], phrase: Phrase): LineReading {
  const { people, start, words } = phrase
  const [edges, bonuses, targets] = [words.filter(edgeOf), words.filter(isBonus), words.filter(isTarget)]
  const named = statWords(words)
  const exact = statsToRoll(phrase, true).find((name) => wordOf(name) === wordOf(named.join(' ')))
  function by({ name }: { name: string }): LineReading {
    if (targets.length !== 1) return { needs: `Give one number to reach, such as: ${kind} ${name} 13.` }
    if (edges.length > 1 || bonuses.length > 1)
      return { needs: 'Give at most one of adv and dis, and one bonus.' }
    const once = { edge: edgeOf(edges[0] ?? ''), bonus: bonuses.map(Number)[0] }
    const [characterIds, target] = [idsOf(people), Number(targets[0])]
    return { command: { type: 'check', characterIds, kind, stat: name, target, ...once } }
  }
  if (exact) return by({ name: exact })
  const stats = statsToRoll(phrase).map((name) => ({ name }))
  const after = words.filter((word) => !named.includes(word))
  return choosing(start, named, stats, 'stat', by, after)
}

/** A save by a stat, if the line names one. A word that is only the start of a name means a kind of magic first. */
export function readStatSave(phrase: Phrase): LineReading | undefined {
  const named = statWords(phrase.words).filter((word) => word !== 'mind')
  if (named.length === 0) return undefined
  const kinds = matching(
    named,
    SAVE_KINDS.map((kind) => SAVES[kind]),
  )
  const isWhole = statsToRoll(phrase, true).some((name) => wordOf(name) === wordOf(named.join(' ')))
  const begun = matching(
    named,
    statsInUse(phrase.game, phrase.campaign).map((name) => ({ name })),
  ).all
  const isStat = isWhole ? !kinds.exact : kinds.all.length === 0 && begun.length > 0
  return isStat ? readCheck('save', phrase) : undefined
}

export const checkVerb: Verb = {
  name: 'check',
  hint: 'a stat and a number to reach',
  group: true,
  givesWay: true,
  read: (phrase) => readCheck('check', phrase),
}
