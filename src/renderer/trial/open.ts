import type { Campaign } from '@shared/engine/state'
import { openLazyDialog } from '../ui/dialogs'

/** Opens Try it on the open campaign, or on one that is not saved, such as a copy with a pack in the making. It must be plain data. */
export const openTryIt = (campaign?: Campaign) => openLazyDialog(import('./TryIt.svelte'), { campaign })
