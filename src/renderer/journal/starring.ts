import type { EntryText } from '@shared/engine/entry'
import { Refusal } from '@shared/refusal'
import { isStarred } from '@shared/rules/recap'
import { isPlay } from '@shared/journal/log'
import { attempt, notify } from '../notices/notices.svelte'
import { act, session } from '../session/session.svelte'
import { EVERYTHING, searchJournal } from './search'

/** These only speak of other entries, or of the evening itself. */
const NO_MOMENT = ['amendment', 'showing', 'gameNight']
const LOOK_BACK = 200

export const canStar = (entry: EntryText) => isPlay(entry) && !entry.voided && !NO_MOMENT.includes(entry.kind)

export async function star({ seq, title, told }: EntryText): Promise<void> {
  if (!isStarred(session.campaign, seq) && !(await act({ type: 'star', seq, starred: true }))) return
  notify(`Starred: ${title}${told ? '' : '. It is the GM’s alone, so the recap will only offer it to you.'}`)
}

export const toggleStar = (entry: EntryText) =>
  isStarred(session.campaign, entry.seq) ? act({ type: 'star', seq: entry.seq, starred: false }) : star(entry)

/** Stars the last thing that happened, once whatever was typed before it is done. */
export const starNewest = () =>
  attempt(async () => {
    const newest =
      (await session.inTurn(() => session.latest.find(canStar))) ??
      (await searchJournal(EVERYTHING, session.cursor, LOOK_BACK)).find(canStar)
    if (!newest) throw new Refusal('Nothing has happened yet that could be starred.')
    await star(newest)
  })
