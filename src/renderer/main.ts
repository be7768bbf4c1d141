import { mount, unmount } from 'svelte'
import App from './frame/App.svelte'
import Opening from './frame/Opening.svelte'
import { pressAgain } from './frame/press-again'
import { showLongJobsWith } from './jobs/do-job.svelte'
import { RULE_VIEWS } from './rules'
import { resumeCampaign } from './session/campaigns'
import { saveOnClosing } from './session/closing'
import { openLazyDialog } from './ui/dialogs'
import { afterPaint } from './paint/after-paint'
import { saveLeftovers } from './saving/leftovers'
import { attempt } from './notices/notices.svelte'
import { askForRollsWith } from './session/rolling'
import { shareWithOtherTabs } from './session/tabs'
import { provideViews } from './slots/rule-views'
import type { FirstStep } from './start/start'
import { actOnce } from './ui/once'

provideViews(RULE_VIEWS)
shareWithOtherTabs()
saveOnClosing()
actOnce()

/** Opens the campaign, and draws the whole screen in place of the first step's board. */
export async function openScreen({ campaign, keys, makeRoom }: FirstStep): Promise<void> {
  // A recovery or a slow backup folder can make opening long, and the window must not stay blank meanwhile.
  let waiting: ReturnType<typeof mount> | undefined
  const patience = setTimeout(() => (waiting = mount(Opening, { target: document.body })), 500)
  await attempt(saveLeftovers)
  await resumeCampaign()
  clearTimeout(patience)
  if (waiting) await unmount(waiting)
  makeRoom()
  mount(App, { target: document.body })

  const prompt = () => import('./ui/RollPrompt.svelte')
  askForRollsWith((waiting, answer) => openLazyDialog(prompt(), { waiting, answer }, () => answer('cancel')))
  showLongJobsWith((underWay) => openLazyDialog(import('./ui/JobDialog.svelte'), { underWay }))

  await afterPaint()
  performance.mark('painted')
  // Fetched well before the first roll, but not in the way of the first keys.
  setTimeout(prompt, 100)
  await pressAgain(keys, campaign)
}
