import { rmSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Computer, HOUR, moveClock } from './support/computer'

test('with no usable folder, the reason is given once however often a backup fails', async () => {
  const computer = await Computer.withCampaign()
  rmSync(computer.standard, { recursive: true })
  writeFileSync(computer.standard, '')
  for (const note of ['one', 'two', 'three']) {
    moveClock(2 * HOUR)
    await computer.play(note)
    await computer.keeper.folderChanged()
  }
  expect(computer.status.trouble.match(/default backup folder cannot be used/g)).toHaveLength(1)
})
