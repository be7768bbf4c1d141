import { expect } from '@playwright/test'
import { test } from './support/gm'

test('a second save against one cast offers to amend the first', { tag: '@table' }, async ({ gm }) => {
  await gm.say('add @Vask hp 40')
  await gm.say('ysolde cast undertow at vask')
  await gm.line.fill('vask save')
  await expect(gm.preview).toContainText('Vask has already saved against Undertow.')
  await gm.button('Amend that roll…').click()
  await expect(gm.dialog).toContainText('Ysolde casts Undertow at Vask')
})
