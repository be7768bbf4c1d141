import { remembered } from '../../../records'
import type { Part } from './part'

interface OldRule {
  when: string
  if: string
  do: string[]
  else: string[]
}

interface OldPack {
  id: string
  name: string
  about: string
  rules: OldRule[]
}

/** The packs that format 3 shipped, each with those of its rules that mean to tell the players what they do. */
const SHIPPED = [
  {
    name: 'Rising surge',
    about: 'Every spell feeds the chaos around a caster, until it breaks loose.',
    open: ['cast; 1d20 <= Chaos; roll; Chaos = 1; Chaos + spell'],
  },
  {
    name: 'Corruption',
    about: 'Great spells leave a stain that shows in the flesh, and fades slowly.',
    open: ['Corruption reaches 10; ; roll', 'Corruption reaches 20; ; roll'],
  },
  {
    name: 'Burning vigour',
    about: 'A caster can burn their own vigour for a bonus, point for point.',
    open: [
      'button burn; ; is empowered +(min(amount, Vigour)) 1r; Vigour - amount',
      'button burn; Vigour = 0; is helpless for 1 hour',
    ],
  },
  {
    name: 'Defiling',
    about: 'Magic draws its strength from the land, which withers and is slow to heal.',
    open: ['cast; Blight >= 35; wound spell', 'Blight reaches 20; ; place is choked with ash for 1 day'],
  },
  {
    name: 'Spell slots',
    about: 'So many spells between sleeps. One cast without a slot is paid for in blood.',
    open: [
      'cast; item = 0 and spell <= 3 and Low slots = 0; wound spell * 2',
      'cast; item = 0 and spell > 3 and High slots = 0; wound spell * 2',
    ],
  },
]

/** A table's name is left out, since renaming the table rewrites the line. */
const textOf = (rule: OldRule) =>
  [rule.when, rule.if, ...rule.do, ...rule.else].map((part) => part.replace(/^roll .*/, 'roll')).join('; ')

/** What a rule waits for and acts on. It stays when the rule is moved, or its test or amounts are changed. */
function gistOf(rule: OldRule): string {
  const lines = [...rule.do, ...rule.else].map((line) => line.replace(/[-+−=\d].*|(?<=^roll) .*/, '').trim())
  let hash = 0
  for (const letter of [rule.when, ...lines].join().toLowerCase())
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0
  return hash.toString(36)
}

/** A rule's id starts with its position, which is what format 3 recorded its dice under. The rest follows from its words. */
function additionsTo({ name, about, rules }: OldPack) {
  const open = SHIPPED.flatMap((pack) => (pack.name === name || pack.about === about ? pack.open : []))
  const gists = rules.map(gistOf)
  return rules.map((rule, at) => ({
    id: `${at}-${gists[at]}_${gists.slice(0, at).filter((gist) => gist === gists[at]).length}`,
    ...(open.includes(textOf(rule)) && { open: true }),
  }))
}

function withAdditions(pack: OldPack, saved = pack): OldPack {
  const additions = additionsTo(saved)
  return { ...pack, rules: pack.rules.map((rule, at) => ({ ...rule, ...additions[at] })) }
}

const packOf = remembered((pack: OldPack) => withAdditions(pack))
const packsOf = remembered((old: OldPack[]) => old.map(packOf))

/** Each rule gets an id, and those that shipped are ticked open. */
export const packs: Part<{ id: string; packs: OldPack[] }> = {
  state: (old) => (old.packs.length > 0 ? { ...old, packs: packsOf(old.packs) } : old),
  command(old, made) {
    const pack = old.type === 'savePack' ? (old.pack as OldPack | undefined) : undefined
    if (!pack || !Array.isArray(pack.rules)) return old
    // Saving may have reworded its rules, and running it again must give what the campaign holds.
    const saved = made?.packs.find(({ id }) => id === old.id)
    return saved ? { ...old, pack: withAdditions(pack, saved) } : old
  },
}
