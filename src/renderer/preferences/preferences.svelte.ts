import * as v from 'valibot'
import { isSame } from '@shared/engine/patches'
import { Pin } from '@shared/world/state'
import { PREFERENCES, VIEW_IN_TAB } from './remembered'

const Preferences = v.object({
  theme: v.fallback(v.picklist(['dark', 'light']), 'dark'),
  tab: v.fallback(v.string(), 'party'),
  /** Ask for every roll, so that the players' real dice can be typed in. */
  realDice: v.fallback(v.boolean(), false),
  keepAwake: v.fallback(v.boolean(), false),
  /** Lines of quick entry, newest first. */
  history: v.fallback(v.array(v.string()), () => []),
  /** By campaign. The first release kept pins here, and only `migratePins` reads them. */
  pins: v.fallback(v.record(v.string(), v.array(Pin)), () => ({})),
  /** Null goes by the region. */
  paper: v.fallback(v.nullable(v.picklist(['A4', 'Letter'])), null),
})

const Stored = v.fallback(v.pipe(v.string(), v.parseJson(), Preferences), () => v.parse(Preferences, {}))

const stored = () => v.parse(Stored, localStorage.getItem(PREFERENCES))
const atStart = stored()

/** How this GM likes the screen. None of it belongs to a campaign or its journal. */
export const preferences = $state({ ...atStart, tab: sessionStorage.getItem(VIEW_IN_TAB) ?? atStart.tab })

$effect.root(() => {
  const written = structuredClone(atStart)
  // One at a time, so that a tab never writes its old copy of the rest over another's choices.
  for (const name of v.keyof(Preferences).options)
    $effect(() => {
      const value = $state.snapshot(preferences[name])
      if (isSame(value, written[name])) return
      Object.assign(written, { [name]: value })
      localStorage.setItem(PREFERENCES, JSON.stringify({ ...stored(), [name]: value }))
    })
  $effect(() => sessionStorage.setItem(VIEW_IN_TAB, preferences.tab))
  $effect(() => {
    document.documentElement.dataset.theme = preferences.theme
  })
  $effect(() => void window.bridge.keepAwake(preferences.keepAwake))
})
