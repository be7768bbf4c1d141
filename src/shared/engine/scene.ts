import { isAmong, isSecret, knownName, type Audience } from './audience'
import type { Fact, Line, Words } from './entry'
import { moved, stated, type FactData, type FactKind, type Reaction } from './facts'
import { isKnown } from './filter'
import type { Game } from './game'
import { hooksOf } from './hooks'
import { Rolling, type Roller } from './rolling'
import { refuseTooMany } from './size'
import { valuesIn, type Campaign, type Holder } from './state'
import { isVeiled, labelInText, setValue, sightOf, tracksOf, valueOf, type Track } from './tracks'
import { asKnown, veil } from './veil'

export const entryIdOf = (seq: number) => `e${seq}`

/** The position of whatever is only tried out. It is past any real entry, so the ids that it makes are new. */
export const UNRECORDED = 1e9

/** What brings something about. It is secret as a holder is, so a hidden NPC is a secret cause. */
export type Cause = Pick<Holder, 'id' | 'secret' | 'npc' | 'knownAs'>

/** What a command works with: a campaign that it may change in place, dice, and the entry being written. */
export class Scene extends Rolling {
  title = ''
  readonly lines: Line[] = []
  readonly facts: Fact[] = []
  readonly told: Words = { title: '', lines: [] }
  readonly about = new Set<string>()
  /** The ids of the tracks whose net change the entry ends by stating. */
  readonly summed = new Set<string>()
  /** In an amendment, the campaign as this entry first left it. The clock and the turn must end as they did there. */
  played?: Campaign

  #made = 0
  #cause?: Cause
  /** Whose version of the game is being changed. They differ only for a holder with secrets. */
  #audience: 'all' | 'gm' | 'players' = 'all'
  #mode: 'full' | 'folded' | 'quiet' = 'full'
  #reactions?: Map<string, Reaction[]>
  #lastToAct?: ((scene: Scene) => void)[]
  readonly #said = new Set<string>()

  constructor(
    readonly game: Game,
    public campaign: Campaign,
    /** The campaign as it was. Long lists are quicker to read here. */
    readonly before: Campaign,
    roller: Roller,
    public seq = UNRECORDED,
    keepsRecord = true,
  ) {
    super(roller, keepsRecord)
  }

  /** For a record of which an entry makes only one. */
  get entryId(): string {
    return entryIdOf(this.seq)
  }

  /** Follows from the entry's position, so that an amendment makes the same ids again. */
  newId(): string {
    return `${this.entryId}-${this.#made++}`
  }

  /** The campaign is final, so whatever is still recorded sets nothing off. */
  close(after: Campaign): void {
    this.campaign = after
    this.#reactions = new Map()
  }

  /** Lets the rule sets that wait for the others have their turn. */
  settle(): void {
    this.#lastToAct ??= hooksOf(this.game.ruleSets, 'afterwards')
    for (const afterwards of this.#lastToAct) afterwards(this)
  }

  concerns(...ids: (string | null | undefined)[]): void {
    if (this.keepsRecord) for (const id of ids) if (id) this.about.add(id)
  }

  /** Gives the entry a title that is the GM's alone. */
  headline(title: string, ...about: (string | null | undefined)[]): void {
    this.title = title
    this.concerns(...about)
  }

  /**
   * Gives it a title that the players may see too. Theirs is worded from those whom they know, and there is
   * none if that leaves nobody of `who`.
   */
  announce(
    who: Holder[],
    words: (who: string[], ...others: string[][]) => string,
    ...others: Holder[][]
  ): void {
    if (!this.keepsRecord) return
    const names = (holders: Holder[]) => holders.map(({ name }) => name)
    const known = (holders: Holder[]) => holders.filter((holder) => !isSecret(holder)).map(knownName)
    this.headline(words(names(who), ...others.map(names)), ...[who, ...others].flat().map(({ id }) => id))
    const permitted = !this.inSecret && (who.length === 0 || known(who).length > 0)
    this.told.title = permitted ? words(known(who), ...others.map(known)) : ''
  }

  get cause(): Cause | undefined {
    return this.#cause
  }

  /** Only warnings and consequences are being written. */
  get isQuiet(): boolean {
    return this.#mode === 'quiet'
  }

  /** What is happening now has a secret cause. */
  get inSecret(): boolean {
    return this.#cause !== undefined && isSecret(this.#cause)
  }

  #write(line: Line): void {
    if (this.keepsRecord && this.#audience !== 'players') this.#keepLine(line)
  }

  #keepLine({ text, tone, weight, ...origin }: Line): void {
    if (this.#mode === 'quiet') {
      if ((!tone && weight !== 'consequence') || this.#said.has(text)) return
      this.#said.add(text)
    } else if (this.#mode === 'folded' && !tone) weight ??= 'routine'
    this.lines.push({ text, ...(tone && { tone }), ...(weight && { weight }), ...origin })
    refuseTooMany('lines', this.lines.length)
  }

  /** A remark to the GM. Only facts reach the players. */
  say(text: string): void {
    this.#write({ text })
  }

  /** A remark of working, which the log folds away. */
  explain(text: string): void {
    this.#write({ text, weight: 'routine' })
  }

  warn(text: string): void {
    this.#write({ text, tone: 'warning' })
  }

  override overrule(text: string): void {
    this.#write({ text: `GM’s ruling: ${text}`, tone: 'override' })
  }

  /** Records an outcome, words it for each audience that may know it, and lets every rule set react. */
  record<Data extends FactData>(kind: FactKind<Data>, subject: Holder | null, data: Data): void {
    if (this.keepsRecord && (this.#mode !== 'quiet' || kind.weight === 'consequence'))
      this.#word(kind, subject, data)
    if (this.#audience !== 'players') this.#react(kind.kind, subject, data)
  }

  #react(kind: string, subject: Holder | null, data: FactData): void {
    if (!subject) return
    this.#reactions ??= this.game.reactions(this.campaign)
    for (const reaction of this.#reactions.get(kind) ?? []) reaction.react(this, subject, data)
  }

  #mayTell(audience: Audience, subject: Holder | null): boolean {
    if (this.#audience === 'gm' || this.inSecret || !isAmong('table', audience, subject)) return false
    return !subject || isKnown(this.game, this.campaign, subject)
  }

  #word<Data extends FactData>(kind: FactKind<Data>, subject: Holder | null, data: Data): void {
    const { weight } = kind
    const name = subject?.name ?? ''
    const written = this.lines.length
    const text = kind.words?.(name, data)
    const origin = { fact: kind.kind, ...(subject && { subject: subject.id }) }
    if (text) this.#write({ text, weight, ...(kind.warns?.(data) && { tone: 'warning' }), ...origin })

    const summarized = this.#mode === 'folded' && weight !== 'consequence'
    const isTold = kind.players && !summarized && this.#mayTell(kind.audience ?? 'table', subject)
    const words = isTold && kind.players?.(subject ? knownName(subject) : '', data)
    const told = words && !(this.#mode === 'quiet' && this.told.lines.includes(words))
    if (told) this.told.lines.push(words)
    if (!told && this.lines.length === written) return
    this.concerns(subject?.id)
    // Its data is its words, which the entry has already.
    if (kind.kind === stated.kind) return
    this.facts.push({
      kind: kind.kind,
      ...(subject && { subject: subject.id }),
      ...(this.#cause && { cause: this.#cause.id }),
      ...(weight && { weight }),
      ...(told && { audience: this.#audience === 'players' ? 'players' : 'all' }),
      ...(told &&
        weight === 'consequence' && {
          told: {
            line: this.told.lines.length - 1,
            memorable: kind.memorable ?? Boolean(kind.warns?.(data)),
          },
        }),
      ...(Object.keys(data).length > 0 && { data }),
    })
  }

  /** Whatever happens within takes the secrecy of this cause, and of any cause around it. */
  because<Result>(cause: Cause | undefined, happen: () => Result): Result {
    const outer = this.#cause
    if (cause && !this.inSecret) this.#cause = cause
    try {
      return happen()
    } finally {
      this.#cause = outer
    }
  }

  /** For a secret that no record stands behind, such as a roll behind the screen. */
  secretIf<Result>(secret: boolean | undefined, happen: () => Result): Result {
    return secret ? this.because({ id: this.campaign.id, secret }, happen) : happen()
  }

  /** Keeps what is recorded within to one audience. */
  for(audience: 'gm' | 'players', happen: () => void): void {
    const outer = this.#audience
    this.#audience = audience
    happen()
    this.#audience = outer
  }

  /**
   * The way to change a holder's veiled fields. Unless the cause is secret, `change` runs a second time on the
   * holder as the players know it. So it must not roll dice, nor change anything else.
   */
  affect<Of extends Holder>(holder: Of, change: (holder: Of) => void): void {
    if (this.#audience !== 'all') return change(holder)
    if (this.#cause && this.inSecret) {
      // A hidden NPC's own doings leave no gap to cover, as the players have no numbers for it.
      if (this.#cause.id !== holder.id || !isSecret(holder))
        veil(this.game, this.campaign, holder, this.#cause.id)
      return change(holder)
    }
    if (!holder.secrets) return change(holder)
    this.suppose(holder, (seen) => {
      this.for('gm', () => change(holder))
      change(seen)
    })
  }

  /** Changes only what the players know of a holder: for what would have happened but for a secret. */
  suppose<Of extends Holder>(holder: Of, change: (holder: Of) => void): void {
    veil(this.game, this.campaign, holder)
    const known = holder.secrets?.known ?? {}
    const seen = asKnown(holder)
    this.for('players', () => change(seen))
    for (const key of Object.keys(known)) known[key] = valuesIn(seen)[key]
  }

  /** Changes one track, by way of `affect` if it is veiled. */
  change<Of extends Holder>(track: Track<Of>, holder: Of, step: (holder: Of) => void): void {
    if (isVeiled(track)) this.affect(holder, step)
    else step(holder)
  }

  /** Moves a track by this much, within its bounds, and says so. */
  move<Of extends Holder>(track: Track<Of>, holder: Of, by: number): void {
    this.change(track, holder, (one) => this.set(track, one, valueOf(this.campaign, track, one) + by))
  }

  /** One step of that, for a holder that `change` or `suppose` has given. */
  set<Of extends Holder>(track: Track<Of>, holder: Of, value: number): void {
    const { campaign } = this
    if (this.#mode === 'quiet') this.summed.add(track.id)
    const from = valueOf(campaign, track, holder)
    setValue(campaign, track, holder, value)
    const to = valueOf(campaign, track, holder)
    const open = sightOf(campaign, track) === 'number'
    if (to !== from)
      this.record(moved, holder, { track: track.id, label: labelInText(track), from, to, open })
  }

  #inMode(mode: 'folded' | 'quiet', happen: () => void): void {
    const outer = this.#mode
    // What a rule sets off at dawn stays as quiet as the dawn.
    if (outer !== 'quiet') this.#mode = mode
    try {
      happen()
    } finally {
      this.#mode = outer
    }
  }

  /** For an act that is repeated: its ordinary lines fold away, and the entry ends with the net change. */
  summarize(happen: () => void): void {
    for (const { id } of this.game.tracksIn(this.campaign)) this.summed.add(id)
    this.#inMode('folded', happen)
    // Some tracks, such as M.D.C., are one holder's own.
    for (const id of this.about) {
      const holder = this.game.holder(this.campaign, id)?.holder
      for (const track of holder ? tracksOf(this.game, this.campaign, holder) : []) this.summed.add(track.id)
    }
  }

  /** For what happens at every dawn: only warnings and consequences are written, and each of them once. */
  quietly(happen: () => void): void {
    this.#inMode('quiet', happen)
  }
}
