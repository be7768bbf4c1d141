import { readFileSync } from 'node:fs'
import { amount } from '@shared/engine/settings'
import { inPlay } from '@shared/world/find'

const page = readFileSync(new URL('../../docs/architecture.md', import.meta.url), 'utf8')
const example = page.split(/^```\w*$/m).find((block) => block.includes('export const corruption'))
const body = example.replace(/^import .*$/gm, '').replace('export const corruption =', 'return')

/** The rule set that the architecture page teaches by, run from the page's own text. */
export const corruption = new Function('amount', 'inPlay', body)(amount, inPlay)
