import type { Scene } from './scene'
import { valuesIn, type Campaign, type Rulings } from './state'
import type { Provenance } from './working'

interface About {
  title: string
  /** A ruling settles a passage that can be read in two ways; a default fills a silence. */
  provenance: 'ruling' | 'default'
  why: string
  /** Most campaigns choose it, so House rules opens on it. The others are under More. */
  common?: boolean
  /** What the campaign must have, or it settles nothing and is not shown. */
  needs?: (campaign: Campaign) => boolean
  /** Runs just before the setting changes. It may refuse the value, or warn of it. */
  beforeChange?: (scene: Scene, value: string | number) => void
}

/** The first choice is the standard one. */
export function choice<Choice extends string>(about: About, choices: Record<Choice, string>) {
  const keys = Object.keys(choices) as [Choice, ...Choice[]]
  return { ...about, kind: 'choice' as const, choices, standard: keys[0] }
}

export function amount(about: Omit<About, 'provenance'>, standard: number, min: number, max: number) {
  return { ...about, provenance: 'default' as const, kind: 'number' as const, standard, min, max }
}

export function formula(about: Omit<About, 'provenance'>, standard: string) {
  return { ...about, provenance: 'default' as const, kind: 'formula' as const, standard }
}

export type Setting = ReturnType<typeof choice<string> | typeof amount | typeof formula>
export type Settings = Record<string, Setting>

export type RulingsOf<Declared extends Settings> = { [Key in keyof Declared]: Declared[Key]['standard'] }

export const rulingOf = (rulings: Rulings, key: string) => valuesIn(rulings)[key] as string | number

/** A setting's value in words. */
export const settingText = (setting: Setting, value: string | number) =>
  (setting.kind === 'choice' && setting.choices[value]) || String(value)

/** Gives the function that says where the value of one of these settings comes from. */
export const provenanceAmong =
  <Declared extends Settings>(settings: Declared) =>
  (rulings: Rulings, key: keyof Declared & string): Provenance => {
    const setting: Setting | undefined = settings[key]
    return setting && rulingOf(rulings, key) === setting.standard ? setting.provenance : 'gm'
  }
