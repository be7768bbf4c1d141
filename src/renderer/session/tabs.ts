import { prompting } from './rolling'
import { session } from './session.svelte'
import { typing } from './typing.svelte'

/** Has this tab follow the others, take the campaign over when the GM turns to it, and give it up when asked. */
export function shareWithOtherTabs(): void {
  const { tabs, onChangedElsewhere } = window.bridge
  const { saving } = session
  onChangedElsewhere((id) => void (id === (session.ledger?.campaign.id ?? id) && session.follow()))
  if (!tabs) return

  tabs.onAsked(() => {
    // A roll prompt may stay open for ever. Its action takes the campaign back once it has its dice.
    if (session.isWorking && !prompting.isOpen) return 'busy'
    typing.settle()
    // A retry that is under way may yet work.
    if (saving.failure && !saving.isSending) return 'failing'
    return saving.unsaved.length > 0 ? 'busy' : 'ready'
  })
  for (const type of ['focus', 'pointerdown', 'keydown'])
    addEventListener(type, (event) => (type !== 'focus' || event.target === window) && session.turnTo(), true)
}
