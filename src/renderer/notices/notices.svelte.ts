import { messageOf } from '@shared/refusal'

export { messageOf, orReason } from '@shared/refusal'

interface Notice {
  text: string
  failed: boolean
}

const SHOWN_FOR_MS = 6000

class Notices {
  current = $state.raw<Notice | null>(null)
  /** Read out by screen readers, and not shown. An object, so that the same words twice are news twice. */
  announcement = $state.raw({ text: '' })

  /** A failure stays until it is dismissed or replaced; good news goes by itself. */
  show(notice: Notice): void {
    this.current = notice
    if (!notice.failed) setTimeout(() => this.current === notice && (this.current = null), SHOWN_FOR_MS)
  }
}

export const notices = new Notices()

export const notify = (text: string) => notices.show({ text, failed: false })

/** Runs something on the GM's behalf, and shows the reason if it fails. */
export async function attempt<Result>(task: () => Result | Promise<Result>): Promise<Result | null> {
  try {
    return await task()
  } catch (failure) {
    notices.show({ text: messageOf(failure), failed: true })
    return null
  }
}
