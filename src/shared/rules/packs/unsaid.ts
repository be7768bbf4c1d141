import type { Line } from '../../engine/entry'
import type { Scene } from '../../engine/scene'
import type { Holder } from '../../engine/state'
import { counted } from '../../words'
import { withBracketsWorkedOut } from '../../world/amounts'
import type { Action } from './action'
import type { Numbers } from './numbers'

/** What these do shows in the entry's summary, or as a condition that begins or ends. */
const SUMMED_UP = ['wound', 'heal', 'is', 'are', 'not']

/** What rules do at dawn has no line of its own. This gives one to all that the entry would not otherwise show, such as XP. */
export class Unsaid {
  readonly #noted = new Map<string, { line: Line; times: number }>()

  constructor(private readonly scene: Scene) {}

  note(title: string, action: Action, people: Holder[], numbers: Numbers): void {
    if (action.type !== 'verb' || SUMMED_UP.includes(action.verb.name)) return
    for (const one of people) {
      const words = `${action.verb.name} ${withBracketsWorkedOut(action.rest, numbers.of(one).lookup)}`
      const text = `${one.name}: ${words.trim()} (${title})`
      const noted = this.#noted.get(one.id + text) ?? { line: { text }, times: 0 }
      this.#noted.set(one.id + text, noted)
      if (++noted.times === 1) this.scene.lines.push(noted.line)
      else noted.line.text = `${text}, ${counted(noted.times, 'time')}`
      this.scene.concerns(one.id)
    }
  }
}
