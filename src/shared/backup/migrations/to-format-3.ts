import type { Addition } from './migration'

/** A new campaign starts with a recovery rule, which a running one must not gain. The step to format 4 reads `packs`. */
export const toFormat3: Addition = { adds: () => ({ recovery: null, packs: [] }) }
