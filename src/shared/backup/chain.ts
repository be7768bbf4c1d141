import type { Addition, Migration } from './migrations/migration'
import { toFormat2 } from './migrations/to-format-2'
import { toFormat3 } from './migrations/to-format-3'
import { toFormat4 } from './migrations/to-format-4'

/** The first step leads from format 1 to 2. Opening, importing and restoring all use this chain. */
export const MIGRATIONS: (Migration | Addition)[] = [toFormat2, toFormat3, toFormat4]
