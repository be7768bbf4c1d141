// These run in the pages of both desktop apps. Times are since the epoch, as two pages share no other clock.

/** `commits` gets the moment at which each transaction that wrote to this table was reported complete. */
export function watchCommits(table) {
  window.commits = []
  const note = ({ timeStamp }) => window.commits.push(performance.timeOrigin + timeStamp)
  for (const method of ['add', 'put']) {
    const write = IDBObjectStore.prototype[method]
    IDBObjectStore.prototype[method] = function (...row) {
      if (this.name === table) this.transaction.addEventListener('complete', note)
      return write.apply(this, row)
    }
  }
}

/** `presses` gets the moment of each Enter, and `paints` that at which "Saved" was on the screen. */
export function watchPresses() {
  Object.assign(window, { presses: [], paints: [] })
  const note = ({ key, timeStamp }) =>
    key === 'Enter' && window.presses.push(performance.timeOrigin + timeStamp)
  addEventListener('keydown', note, { capture: true })
  const status = document.querySelector('#save-status')
  new MutationObserver(async () => {
    if (status.dataset.status !== 'Saved') return
    await window.stopwatch.painted()
    window.paints.push(performance.timeOrigin + performance.now())
  }).observe(status, { attributeFilter: ['data-status'] })
}
