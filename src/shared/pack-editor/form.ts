import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { inFormulas } from '../rules/packs/action'
import { checkName } from '../rules/packs/check-track'
import { languageOf, namedBy, type Language } from '../rules/packs/language'
import { isMove } from '../rules/packs/line-form'
import { renaming, withTracksRenamedInRow, type Renames } from '../rules/packs/rename'
import type { OwnTrack } from '../rules/packs/state'
import { isPool, isSameFormula } from '../rules/packs/tracks'
import { isThreshold } from '../rules/packs/when'
import { attempt } from '../tables/attempt'
import { wordOf } from '../world/names'
import type { TrackForm } from './called-for'
import { linesOf, type RuleForm } from './rule-form'

/** A pack as the editor holds it. */
export interface PackForm {
  name: string
  about: string
  /** Those that it came with, which nobody need have. */
  pools?: string[]
  tracks: TrackForm[]
  rules: RuleForm[]
  /** What is typed for each table that does not exist yet, by its `nameKey`. */
  rows: Record<string, string>
}

/** Field by field, so that a rule that is half written keeps its shape. */
function renameInRule(form: RuleForm, renames: Renames, language: Language): void {
  const renamed = renaming(renames, language)
  if (isThreshold(form.event)) form.name = renamed(form.name)
  form.written &&= renamed(form.written)
  for (const one of form.comparisons) [one.left, one.right] = [renamed(one.left), renamed(one.right)]
  for (const line of [...form.do, ...form.else]) {
    const start = line.kind === 'line' ? '' : `${line.kind} `
    line.amount = renamed(line.amount)
    line.text = isMove(line.kind)
      ? renamed(line.text)
      : inFormulas(start + line.text, language, renamed).slice(start.length)
  }
}

/** The names that the rules have for the pack's tracks and pools. */
export const namesInForm = (tracks: TrackForm[], pools?: string[]) =>
  namedBy({ tracks: tracks.map(({ name, known }) => ({ name: known || name })), pools })

/** Carries each new name into all that is typed, as soon as it can be used. `campaign` lacks this pack. */
function carryNames(game: Game, campaign: Campaign, form: PackForm): void {
  const outside = languageOf(game, campaign, namedBy({ tracks: [], pools: form.pools }))
  let ready = form.tracks.filter(
    ({ name, known }) =>
      known !== undefined &&
      (!outside.isName(wordOf(name)) || wordOf(name) === wordOf(known)) &&
      !attempt(() => checkName(game, campaign, { name: name.trim() })).refusal &&
      form.tracks.filter((other) => wordOf(other.name) === wordOf(name)).length === 1,
  )
  // A name that the rules still have for another track would take that one's uses along.
  for (let count = Infinity; ready.length < count;) {
    const held = form.tracks.flatMap((one) => (ready.includes(one) ? [] : wordOf(one.known ?? '')))
    count = ready.length
    ready = ready.filter(({ name }) => !held.includes(wordOf(name)))
  }
  const renames = new Map(ready.flatMap(({ name, known }) => (known ? [[wordOf(known), name.trim()]] : [])))
  const language = languageOf(game, campaign, namesInForm(form.tracks, form.pools))
  for (const track of ready) delete track.known
  if (renames.size === 0) return
  for (const rule of form.rules) renameInRule(rule, renames, language)
  for (const [key, text] of Object.entries(form.rows))
    form.rows[key] = withTracksRenamedInRow(text, renames, language)
}

/** A pool that gets a new size still starts full, and a rule that filled it still does. */
function resize({ rules }: PackForm, track: TrackForm, max: string): void {
  for (const line of rules.flatMap(linesOf))
    if (line.kind === 'set' && wordOf(line.text) === wordOf(track.known ?? track.name))
      if (isSameFormula(line.amount, track.max)) line.amount = max
  track.start = max
}

/** Changes one of the form's tracks, and whatever must follow for it to stay the same track. */
export function changeTrack(
  game: Game,
  campaign: Campaign,
  form: PackForm,
  track: TrackForm,
  change: Partial<TrackForm>,
): void {
  if (change.start !== undefined) delete track.startsFull
  else if (change.max !== undefined && track.startsFull) resize(form, track, change.max)
  if (change.name !== undefined) track.known ??= track.name
  Object.assign(track, change)
  if (change.name !== undefined) carryNames(game, campaign, form)
}

export const trackForm = (track: OwnTrack): TrackForm => ({ ...track, startsFull: isPool(track) })

/** Without what only the editor needs. */
export function trackWritten(form: TrackForm): TrackForm {
  const track = { ...form }
  delete track.known
  delete track.startsFull
  return track
}
