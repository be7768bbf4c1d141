// Long jobs are stopped on their way to the worker, so that a test need not be quicker than it.
import type { Page } from '@playwright/test'

export const workersOf = (page: Page) => page.workers().filter((one) => one.url().includes('job-worker'))

/** Keeps each job from starting, until the function that it gives is called. */
export async function hold(page: Page) {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype
    const held = []
    Worker.prototype.postMessage = function (...args) {
      if (args[0].m === 'run') held.push(() => postMessage.apply(this, args))
      else postMessage.apply(this, args)
    }
    return () => {
      Worker.prototype.postMessage = postMessage
      for (const send of held) send()
    }
  })
  return () => release.evaluate((letGo) => letGo())
}

/** The worker fails when it is asked for the job of this name. */
export const crashOn = (page: Page, name: string) =>
  page.evaluate((name) => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (...args) {
      if (args[0].a?.[0] === name) setTimeout(() => this.dispatchEvent(new ErrorEvent('error')))
      else postMessage.apply(this, args)
    }
  }, name)
