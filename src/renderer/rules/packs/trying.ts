import type { CommandOf } from '@shared/engine/command'
import { GAME } from '@shared/game'
import { withPack } from '@shared/pack-file/trying'
import { plain, session } from '../../session/session.svelte'

/** `withPack`, for the open campaign. */
export const trying = (command: CommandOf<'savePack'>) => withPack(GAME, session.campaign, plain(command))
