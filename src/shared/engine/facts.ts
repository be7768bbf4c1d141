import { fromTo } from '../words'
import type { Audience } from './audience'
import type { Fact, Line } from './entry'
import type { Scene } from './scene'
import type { Holder } from './state'

export type FactData = NonNullable<Fact['data']>

/**
 * A kind of outcome. Its words are made from its subject's name and its data alone, once, as the entry is
 * written. With no `words` it only sets off reactions, and with no `players` it is the GM's.
 */
export interface FactKind<Data extends FactData = FactData> {
  kind: string
  weight?: Line['weight']
  /** Who gets the players' words, where the players know of its subject. Without this, the table. */
  audience?: Exclude<Audience, 'owner'>
  warns?(data: Data): boolean
  /** Whether a recap tells of this consequence unasked. Without this, it does if it warns. */
  memorable?: boolean
  words?(name: string, data: Data): string
  players?(name: string, data: Data): string
}

export const defineFact = <Data extends FactData = Record<never, never>>(
  kind: string,
  rest: Omit<FactKind<Data>, 'kind'> = {},
): FactKind<Data> => ({ kind, ...rest })

/** A kind of outcome that reads the same to everyone. */
export const openFact = <Data extends FactData>(
  kind: string,
  words: (name: string, data: Data) => string,
  rest: Pick<FactKind<Data>, 'weight' | 'warns' | 'audience' | 'memorable'> = {},
) => defineFact<Data>(kind, { ...rest, words, players: words })

export interface Reaction {
  kind: string
  whileOff?: boolean
  react(scene: Scene, subject: Holder, data: FactData): void
}

/** What a rule set does whenever a fact of this kind is recorded. */
export const on = <Data extends FactData, Subject extends Holder>(
  { kind }: FactKind<Data>,
  react: (scene: Scene, subject: Subject, data: Data) => void,
): Reaction => ({ kind, react })

/** A reaction that runs even while its rule set is off, to keep its state in step with the world. */
export const always: typeof on = (kind, react) => ({ ...on(kind, react), whileOff: true })

/** One step of a track, made by `scene.move`. */
export const moved = defineFact<{ track: string; label: string; from: number; to: number; open: boolean }>(
  'moved',
  {
    words: (name, { label, from, to }) => `${name}: ${label} ${fromTo(from, to)}`,
    players: (name, { label, from, to, open }) => (open ? `${name}: ${label} ${fromTo(from, to)}` : ''),
  },
)

/** What a whole entry did to a track. */
export const changed = defineFact<{ track: string; from: number; to: number }>('changed')

export const staged = openFact<{ track: string; becomes: string; alarm: boolean }>(
  'staged',
  (name, { becomes }) => `${name} ${becomes}.`,
  { weight: 'consequence', warns: ({ alarm }) => alarm },
)

/** Words that a rule has put together for one audience, inside `scene.for`, or that hold nothing but a public result. */
export const stated = openFact<{ text: string }>('stated', (_, { text }) => text)
