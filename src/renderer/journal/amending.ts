import { AMEND_REACH } from '@shared/engine/amend'
import type { EntryText } from '@shared/engine/entry'
import { openLazyDialog } from '../ui/dialogs'
import { attempt } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'

export const canAmend = ({ seq, kind }: EntryText) =>
  kind !== 'amendment' && session.cursor - seq <= AMEND_REACH

export const canOverrule = (entry: EntryText) =>
  canAmend(entry) && !entry.voided && entry.rolls.some(({ outcomes }) => outcomes)

const open = ({ seq }: Pick<EntryText, 'seq'>, overruling: boolean) =>
  attempt(async () =>
    openLazyDialog(import('./AmendDialog.svelte'), {
      history: await session.entries(seq, session.cursor),
      overruling,
    }),
  )

export const startAmending = (entry: Pick<EntryText, 'seq'>) => open(entry, false)
export const startOverruling = (entry: EntryText) => open(entry, true)
