import { openLazyDialog } from '../ui/dialogs'
import { attempt } from '../notices/notices.svelte'

export const openBackups = () => attempt(() => openLazyDialog(import('./BackupsView.svelte'), {}))
