import type { Command } from '@shared/engine/command'

/** Something other than a command that a line could be asking for. */
export interface Find {
  label: string
  hint: string
  open: () => unknown
  /** What it does at once, if it opens nothing first. */
  command?: Command
}

/** A line of one key. Like any other, it acts on Enter. */
export interface Shorthand {
  does: string
  /** What it would do now, where there is more to say than `does`. */
  preview?: () => string | Command | Promise<Command>
  run: () => unknown
}
