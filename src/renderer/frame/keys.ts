import type { MenuAction } from '@shared/bridge'
import { quick } from '../quick/state.svelte'
import { isDialogOpen } from '../ui/dialogs'
import { preferences } from '../preferences/preferences.svelte'
import { session } from '../session/session.svelte'
import { actionsAt } from '../slots/rule-views'
import { isHiding } from '../start/early-keys'
import { hasModifier, letterOf } from '../start/key-names'
import { invoke, screen } from './actions.svelte'
import { SHORTHANDS } from './shorthands'
import { TABS, tabsIn } from './tabs'

export const MODIFIER = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'

const WITH_MODIFIER: Record<string, MenuAction> = { k: 'quickEntry', p: 'print' }
const OUTSIDE_TEXT: Record<string, MenuAction> = { z: 'undo', y: 'redo' }

/** B, to blank it. With H the keys are the system's own on macOS, while every browser gives up B for bold. */
export const HIDE_KEYS = `${MODIFIER}+B`

export const KEYS: [keys: string[], does: string][] = [
  [['/', `${MODIFIER}+K`], 'Quick entry, or just start typing; Esc leaves it'],
  [['1–9'], 'Pick a character. The key beside a spell picks it, and Enter casts it'],
  [['Space'], 'Next turn, in a fight'],
  ...Object.entries(SHORTHANDS).map(([key, { does }]): [string[], string] => [[`${key} Enter`], does]),
  [[HIDE_KEYS], 'Hide or show the screen at once, from anywhere'],
  [['[', ']'], 'Previous or next tab'],
  [['Alt+↑', 'Alt+↓'], 'Move the row that has the focus'],
  [[`${MODIFIER}+Z`], 'Undo'],
  [[`${MODIFIER}+Shift+Z`, `${MODIFIER}+Y`], 'Redo'],
  [[`${MODIFIER}+P`], 'Print'],
  [['?'], 'This list'],
]

const isIn = ({ target }: KeyboardEvent, selector: string) =>
  target instanceof Element && target.matches(selector)

/** A list of choices is none of these: a letter would choose from it, and on a tab that is saved at once. */
const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range])'

function turnTab(step: number): void {
  const tabs = tabsIn(session.campaign, preferences.tab)
  const index = tabs.findIndex(({ id }) => id === preferences.tab)
  preferences.tab = (tabs.at((index + step) % tabs.length) ?? TABS[0]).id
}

type Response = MenuAction | (() => unknown)

/** An accent or an input method starts text too. Alt with a plain letter belongs to the menus. */
const isText = ({ key, altKey }: KeyboardEvent) =>
  key === 'Dead' || key === 'Process' || ([...key].length === 1 && !(altKey && /[a-z]/i.test(key)))

/** Keys that start no line. None of them records anything. */
function shortcutFor(key: string): Response | undefined {
  if (/^[1-9]$/.test(key)) return () => quick.pick(key)
  if (key === '[' || key === ']') return () => turnTab(key === '[' ? -1 : 1)
  return key === '/' ? 'quickEntry' : key === '?' ? 'keys' : undefined
}

/** Space does what a rule set offers, such as the next turn, except where it is the only way to work something. Buttons still have Enter. */
function responseToSpace(event: KeyboardEvent): Response | undefined {
  const [action] = actionsAt('space', session.campaign, null).flat()
  if (!action || isIn(event, 'select, input:not(#quick-entry), :popover-open *')) return undefined
  if (quick.text !== '') return void quick.focus()
  return event.repeat ? () => undefined : action.run
}

function responseTo(event: KeyboardEvent): Response | undefined {
  const letter = hasModifier(event) ? letterOf(event) : undefined
  if (isHiding(event)) return event.repeat ? () => undefined : 'hideScreen'
  if (screen.hidden) return event.key === 'Escape' ? 'hideScreen' : undefined
  if (isDialogOpen() || !session.ledger) return undefined
  // An empty quick entry has no typing to undo, and is where the hands usually are.
  const editing = isIn(event, TEXT_FIELD) && !(isIn(event, '#quick-entry') && quick.text === '')
  if (letter !== undefined)
    return (
      WITH_MODIFIER[letter] ??
      (editing ? undefined : letter === 'z' && event.shiftKey ? 'redo' : OUTSIDE_TEXT[letter])
    )
  if (editing || !isText(event)) return undefined
  return event.key === ' ' ? responseToSpace(event) : (shortcutFor(event.key) ?? void quick.focus())
}

export function onKey(event: KeyboardEvent): void {
  const response = event.defaultPrevented || event.isComposing ? undefined : responseTo(event)
  if (!response) return
  event.preventDefault()
  void (typeof response === 'string' ? invoke(response) : response())
}
