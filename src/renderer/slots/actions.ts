import type { Command } from '@shared/engine/command'
import type { ComponentProps } from 'svelte'
import { openLazyDialog } from '../ui/dialogs'
import { act } from '../session/session.svelte'
import type LineDialog from '../ui/LineDialog.svelte'
import type { Action } from './rule-views'

export const doing = (label: string, command: Command): Action => ({
  label,
  command,
  run: () => act(command),
})

/** Asks for one number about a character, and makes a command of it. */
export function asking(
  { name }: { name: string },
  submit: string,
  label: string,
  make: (amount: number) => Command,
  max?: number,
): Action {
  const props = { title: `${name}: ${submit.toLowerCase()}`, submit, label, make, max }
  return { label: `${submit}…`, run: () => openLazyDialog(import('../ui/AmountDialog.svelte'), props) }
}

/** Asks for one line of text, and makes a command of it. */
export const askingLine = (label: string, props: ComponentProps<typeof LineDialog>): Action => ({
  label,
  run: () => openLazyDialog(import('../ui/LineDialog.svelte'), props),
})
