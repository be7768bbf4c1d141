import { mount, unmount } from 'svelte'
import App from './frame/App.svelte'
import Opening from './frame/Opening.svelte'
import { RULE_VIEWS } from './rules'
import { resumeCampaign } from './session/campaigns'
import { saveLeftovers, saveOnClosing } from './session/closing'
import { openLazyDialog } from './session/dialogs'
import { afterPaint, firstPaint } from './session/first-paint.svelte'
import { showLongDeedsWith } from './session/long-deed.svelte'
import { attempt } from './session/notices.svelte'
import { askForRollsWith } from './session/rolling'
import { session } from './session/session.svelte'
import { provideViews } from './slots/rule-views'
import './ui/base.css'
import { actOnce } from './ui/once'

window.bridge.onChangedElsewhere((id) => {
  if (id === (session.ledger?.campaign.id ?? id)) void session.reload()
})

provideViews(RULE_VIEWS)
saveOnClosing()
actOnce()

// In a function, since any error thrown beneath a module's own top level has the browser parse the whole bundle again.
async function start() {
  // A recovery or a slow backup folder can make opening long, and the window must not stay blank meanwhile.
  let waiting: ReturnType<typeof mount> | undefined
  const patience = setTimeout(() => (waiting = mount(Opening, { target: document.body })), 500)
  await attempt(saveLeftovers)
  await resumeCampaign()
  clearTimeout(patience)
  if (waiting) await unmount(waiting)
  mount(App, { target: document.body })

  const prompt = () => import('./ui/RollPrompt.svelte')
  askForRollsWith((waiting, answer) => openLazyDialog(prompt(), { waiting, answer }))
  showLongDeedsWith((underWay) => openLazyDialog(import('./ui/LongDeed.svelte'), { underWay }))

  await afterPaint()
  performance.mark('painted')
  firstPaint.isPast = true
  // Fetched well before the first roll, but not in the way of the first keys.
  setTimeout(prompt, 100)
}

void start()
