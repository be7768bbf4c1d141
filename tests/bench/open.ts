import { each, median, rounded, sideBySide } from './measure'

export async function opening(lab, installed) {
  const addresses = { floor: await lab.floor() }
  for (const name of ['new', 'old', 'fight', 'largest']) addresses[name] = await installed(name)
  const contenders = each(addresses, (address) => async () => {
    const { page, took } = await lab.visit(address)
    await page.close()
    return took
  })
  // The first visits fill the browser's code cache.
  await sideBySide(3, contenders)
  const ms = each(await sideBySide(15, contenders), median)
  return {
    openOverFloor: rounded(Math.max(ms.new, ms.old, ms.fight) / ms.floor),
    openLargestOverFloor: rounded(ms.largest / ms.floor),
    openOldOverNew: rounded(ms.old / ms.new),
    openMs: each(ms, rounded),
  }
}
