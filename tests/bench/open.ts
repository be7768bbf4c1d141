import { each, median, rounded, sideBySide } from './measure'

export async function opening(lab, installed) {
  const addresses = { floor: await lab.floor() }
  for (const name of ['new', 'old', 'fight', 'largest']) addresses[name] = await installed(name)
  const contenders = each(addresses, (address) => async () => {
    const { page, ...times } = await lab.visit(address)
    await page.close()
    return times
  })
  // The first visits fill the browser's code cache.
  await sideBySide(3, contenders)
  const samples = await sideBySide(15, contenders)
  const [ms, ready] = ['took', 'ready'].map((key) =>
    each(samples, (laps) => median(laps.map((lap) => lap[key]))),
  )
  return {
    openOverFloor: rounded(Math.max(ms.new, ms.old, ms.fight) / ms.floor),
    openLargestOverFloor: rounded(ms.largest / ms.floor),
    openOldOverNew: rounded(ms.old / ms.new),
    openMs: each(ms, rounded),
    readyMs: each(ready, rounded),
  }
}
