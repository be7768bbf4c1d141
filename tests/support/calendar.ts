import { GAME } from '@shared/game'
import { readQuickEntry } from '@shared/quick-entry/read'
import { Game } from './game'

const month = (name, days, more = {}) => ({
  name,
  days,
  leapDays: 0,
  festival: false,
  outsideWeek: false,
  ...more,
})
const festival = { festival: true, outsideWeek: true }

/** A year of 94 days, with a leap day every third year. */
export const TIDES = {
  kind: 'own',
  months: [
    month('Thaw', 30),
    month('Lantern Night', 1, festival),
    month('High Sun', 30),
    month('Kingsday', 0, { ...festival, leapDays: 1 }),
    month('Ébb', 28),
    month('The Dark', 5, { festival: true }),
  ],
  weekdays: ['Netday', 'Saltday', 'Oarday', 'Sailday', 'Restday'],
  leap: { every: 3, except: 0, unless: 0, from: 0 },
}

/** Performs a line of quick entry, or throws what it lacks. */
export function say(game, line) {
  const { command, needs } = readQuickEntry(GAME, game.campaign, line, 'new')
  if (!command) throw new Error(needs)
  return game.do(command)
}

export const gregorian = (game = new Game()) => say(game, 'today is 3 March 1888')

export const tides = (game = new Game()) =>
  game.do({
    type: 'setCalendar',
    system: TIDES,
    era: 'A.F.',
    today: { year: 412, month: 'Thaw', day: 29, weekday: 'Sailday' },
  })
