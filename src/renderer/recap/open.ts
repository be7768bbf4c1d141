import { openDialog } from '../ui/dialogs'
import { attempt } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'
import { typing } from '../session/typing.svelte'

/** Opens the recap of tonight, or of the last night that was played. */
export const openRecap = () =>
  attempt(async () => {
    const [dialog, { nightsInReach, readNight }] = await Promise.all([
      import('./RecapDialog.svelte'),
      import('./load'),
    ])
    await session.inTurn(() => typing.settle())
    const nights = await nightsInReach()
    openDialog(dialog.default, { nights, first: await readNight(nights[0]) })
  })
