import { GAME } from '@shared/game'
import { formulaValues, usesNamesOf } from '@shared/world/values'
import { inPlay } from '@shared/world/find'
import { session } from '../session/session.svelte'

/** Whom and where a roll is for. It outlasts a change of table, and lets go of anyone who is gone. */
export const chosen = $state({
  characterId: null as string | null,
  holderId: null as string | null,
  secret: false,
})

export function subjectFor(formula: string) {
  const { characters, places } = session.campaign
  const fallback = usesNamesOf(GAME, session.campaign, 'character', formula)
    ? inPlay(session.campaign)[0]
    : undefined
  return {
    characterId: (characters[chosen.characterId ?? ''] ?? fallback)?.id ?? null,
    holderId: places[chosen.holderId ?? '']?.id ?? null,
    secret: chosen.secret,
  }
}

export const valuesFor = (formula: string) => formulaValues(GAME, session.campaign, subjectFor(formula))
