import type { CommandOf } from '@shared/engine/command'
import { GAME } from '@shared/game'
import { languageFor } from '@shared/rules/packs/language'
import { Mistakes, mistakeText, type Mistake } from '@shared/rules/packs/mistakes'
import type { Pack } from '@shared/rules/packs/state'
import { ruleAt } from '@shared/rules/packs/rulebook'
import { tellingOf, type Telling } from '@shared/rules/packs/telling'
import { attempt } from '@shared/tables/attempt'
import { nameKey } from '@shared/tables/coverage'
import { readTyped } from '@shared/tables/read/tables'
import type { NewTable } from '@shared/tables/schema'
import { needsOf } from '@shared/pack-file/needs'
import { tablesOf } from '@shared/pack-file/tables'
import { firstBlank } from '@shared/pack-editor/blanks'
import {
  nameCalledFor,
  tablesCalledFor,
  tracksCalledFor,
  type TrackForm,
} from '@shared/pack-editor/called-for'
import { changeTrack, namesInForm, trackForm, trackWritten, type PackForm } from '@shared/pack-editor/form'
import { ruleForm, ruleWritten, type RuleForm } from '@shared/pack-editor/rule-form'
import { blankTable } from '@shared/tables/edit'
import { plain, session } from '../../session/session.svelte'
import { trying } from './trying'

export const newRule = (): RuleForm => ({
  event: 'cast',
  name: '',
  value: '',
  join: 'and',
  comparisons: [],
  written: null,
  do: [{ kind: 'add', text: '', amount: '1' }],
  else: [],
})

export function formOf(pack: Pack | undefined): PackForm {
  const { id = '', name = '', about = '', pools = [], tracks = [], rules } = pack ?? {}
  const language = languageFor(GAME, session.campaign, id, namesInForm(tracks, pools))
  return plain({
    name,
    about,
    pools,
    tracks: tracks.map(trackForm),
    rules: rules?.map((rule) => ruleForm(rule, language)) ?? [newRule()],
    rows: {},
  })
}

/** Its rows are read as any pasted table is. With none, it waits to be filled under Tables. */
function tableFrom(name: string, text: string): NewTable {
  const typed = text.trim() ? readTyped(text)[0]?.table : undefined
  return { ...blankTable(), rows: [], ...typed, name }
}

/** A pack in the making, and all that follows from it as it is typed. */
export class PackDraft {
  form: PackForm

  constructor(
    readonly id: string,
    readonly editing: boolean,
    form: PackForm,
  ) {
    this.form = $state(form)
  }

  #languageWith(tracks: TrackForm[]) {
    return languageFor(GAME, session.campaign, this.id, namesInForm(tracks, this.form.pools))
  }

  readonly newTracks = $derived.by(() =>
    tracksCalledFor(this.form.rules, this.#languageWith(this.form.tracks)),
  )
  readonly tracks = $derived.by(() => [...this.form.tracks, ...this.newTracks])
  readonly language = $derived.by(() => this.#languageWith(this.tracks))
  readonly newTables = $derived.by(() =>
    tablesCalledFor(GAME, session.campaign, this.form.rules, this.language, Object.keys(this.form.rows)),
  )
  readonly rules = $derived.by(() => this.form.rules.map((rule) => ruleWritten(rule, this.language)))

  readonly standardName = $derived.by(() => nameCalledFor(session.campaign, this.id, this.tracks))

  readonly tables = $derived.by(() =>
    this.newTables.map((name) => attempt(() => tableFrom(name, this.form.rows[nameKey(name)] ?? ''))),
  )

  /** Throws the reason if a table cannot be read. */
  get command(): CommandOf<'savePack'> {
    const { id, editing, form, rules } = this
    const { campaign } = session
    const tracks = this.tracks.map(trackWritten)
    const tables = this.tables.map(({ value, refusal }) => {
      if (refusal) throw refusal
      return value
    })
    const tableIds = campaign.packs.find((pack) => pack.id === id)?.tableIds ?? []
    const rolled = [...tablesOf(GAME, campaign, { rules, tableIds }), ...tables]
    const { pools } = needsOf(GAME, campaign, { id, pools: form.pools, tracks, rules }, rolled)
    const name = form.name.trim() || this.standardName
    const pack = { name, about: form.about, ...(pools.length > 0 && { pools }), tracks, rules }
    return { type: 'savePack', id, pack, tables, editing }
  }

  readonly tried = $derived.by(() => attempt(() => trying(this.command)))

  /** Why it cannot be saved yet. */
  readonly obstacle = $derived.by(() => {
    const blank = firstBlank(this.form.rules, this.tracks)
    if (blank) return blank
    const { refusal } = this.tried
    if (!(refusal instanceof Mistakes)) return refusal?.message
    // The parts of a rule have no names here, as they do in a file.
    const [{ path, text }] = refusal.all
    return mistakeText({ path: path.length > 1 ? path.slice(0, 2) : [], text })
  })

  /** The first mistake at or under this path. */
  mistakeAt(...path: Mistake['path']): string {
    const { refusal } = this.tried
    const all = refusal instanceof Mistakes ? refusal.all : []
    return all.find((mistake) => path.every((key, at) => mistake.path[at] === key))?.text ?? ''
  }

  /** A track that a rule called for becomes the pack's own once anything about it is changed. */
  changeTrack(at: number, change: Partial<TrackForm>): void {
    const { form } = this
    form.tracks.push(...this.newTracks.slice(0, Math.max(0, at + 1 - form.tracks.length)))
    const track = form.tracks[at]
    const { campaign } = session
    const packs = campaign.packs.filter(({ id }) => id !== this.id)
    if (track) changeTrack(GAME, { ...campaign, packs }, form, track, change)
  }

  /** What the players will be told of a rule, once the pack has no mistake. */
  tellingAt(at: number): Telling | undefined {
    const campaign = this.tried.value?.campaign
    const rule = campaign && ruleAt(GAME, campaign, this.id, at)
    return rule && tellingOf(GAME, campaign, rule)
  }
}
