/** tsx wraps named functions in this helper, also those that are sent to a page. */
export const NAME_HELPER = 'void (globalThis.__name = (named) => named)'

/** Runs in every page, the bare ones too, so that all are timed by the same code. */
export function installStopwatch() {
  let lastInput = 0
  for (const type of ['keydown', 'click', 'input']) {
    addEventListener(type, (event) => (lastInput = event.timeStamp), { capture: true })
  }

  // A message posted from an animation frame arrives once that frame has been painted.
  const painted = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(port1.close())
        port2.postMessage(null)
      })
    })

  const shown = (selector, text = '') =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        const found = [...document.querySelectorAll(selector)]
        if (found.some((one) => one.textContent.includes(text))) resolve(observer.disconnect())
      })
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
    })

  const saved = async () => {
    await shown('#save-status[data-status=Saving]')
    await shown('#save-status[data-status=Saved]')
  }

  /** Milliseconds from the last input, or else from the navigation, until `done` is on the screen. */
  const until = (done) => done.then(painted).then(() => performance.now() - lastInput)

  /** A key is pressed the moment that the board is painted. `ready` is when it has acted, on the whole screen. */
  async function withKeys(took) {
    if (!document.querySelector('.board')) return { took, ready: took }
    const focused = new Promise((resolve) => addEventListener('focusin', resolve, { once: true }))
    dispatchEvent(new KeyboardEvent('keydown', { key: '/' }))
    const late = new Promise((resolve) => setTimeout(resolve, 10_000))
    const { target } = (await Promise.race([focused, late])) ?? {}
    if (target?.id !== 'quick-entry') throw new Error('The board is painted, but an early key did not act.')
    target.blur()
    return { took, ready: performance.now() }
  }

  /** From now on, `frames` gets the milliseconds from each input to the first frame that shows this attribute changed. */
  function countFrames(attribute) {
    const frames = (window.stopwatch.frames = [])
    let counted = lastInput
    new MutationObserver(() => {
      if (counted === lastInput) return
      counted = lastInput
      void until(Promise.resolve()).then((took) => frames.push(took))
    }).observe(document, { subtree: true, attributeFilter: [attribute] })
  }

  /** From now on, `saves` gets the milliseconds from each input to "Saved". It watches that one attribute alone. */
  let counter
  function countSaves() {
    const status = document.querySelector('#save-status')
    const saves = (window.stopwatch.saves = [])
    counter?.disconnect()
    counter = new MutationObserver(
      () => status.dataset.status === 'Saved' && saves.push(performance.now() - lastInput),
    )
    counter.observe(status, { attributeFilter: ['data-status'] })
  }

  /** The longest that a timer of 4 ms was kept waiting, until half a second after `done`. */
  async function longestFreeze(done) {
    let [last, longest] = [performance.now(), 0]
    const beat = setInterval(() => {
      longest = Math.max(longest, performance.now() - last)
      last = performance.now()
    }, 4)
    await done
    await new Promise((resolve) => setTimeout(resolve, 500))
    clearInterval(beat)
    return longest
  }

  window.stopwatch = {
    painted,
    saved,
    countSaves,
    countFrames,
    opened: until(shown('.board li, #save-status.bare')).then(withKeys),
    untilShown: (selector, text) => void (window.stopwatch.lap = until(shown(selector, text))),
    /** Each sign is looked for once the one before it has been shown. */
    watchUntil(signs) {
      const done = signs.reduce((before, sign) => before.then(() => shown(...sign)), Promise.resolve())
      window.stopwatch.lap = longestFreeze(done)
    },
  }
}

export async function untilShown(page, [selector, text], act) {
  await page.evaluate(([selector, text]) => window.stopwatch.untilShown(selector, text), [selector, text])
  await act()
  return page.evaluate(() => window.stopwatch.lap)
}

/** Puts a text in a field at once, as a paste does. Playwright's `fill` would take most of the time itself. */
export const paste = (field, text) =>
  field.evaluate((box, text) => {
    box.focus()
    box.value = text
    box.dispatchEvent(new InputEvent('input', { bubbles: true }))
  }, text)
