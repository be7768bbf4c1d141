import { expect, type Locator } from '@playwright/test'

/** Turns the wheel over a long list until `target` is in sight, and lets the list draw after each turn. */
export async function wheelTo(list: Locator, target: Locator, step: number) {
  const { x, y, width, height } = await list.boundingBox()
  const { mouse } = list.page()
  await mouse.move(x + width / 2, y + height / 2)
  async function turn() {
    await mouse.wheel(0, step)
    await list.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    )
    const boxes = await target.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()))
    return boxes.some(({ top, bottom }) => bottom > y && top < y + height)
  }
  await expect.poll(turn, { intervals: [0] }).toBe(true)
  await expect(target).toBeInViewport()
}
