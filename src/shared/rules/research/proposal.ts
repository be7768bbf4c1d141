import type { Campaign } from '../../engine/state'
import { FULL_TIME } from './duration'
import { goalFrom, settledGoal } from './goal'
import { blankApproach, similarLevel, statsOf, typedInquiry, type TypedStats } from './inquiry'
import type { Approach, Goal, Method } from './schema'

/** What the GM has put into the calculator. It holds only what was chosen or typed, and `answerTo` derives the rest. */
export interface Proposal {
  characterId: string | null
  /** Numbers laid over the character's own, to ask "what if". Null while the researcher is the character as they are. */
  stats: Partial<TypedStats> | null
  sourceId: string | null
  /** What was typed for every method. */
  goal: Partial<Goal>
  /** Each method makes its own level and discipline of a spell, so those are typed for one method only. */
  goalByMethod: Partial<Record<Method, Partial<Goal>>>
  approach: Approach
  hoursPerDay: number
}

export const blankProposal = (characterId: string | null): Proposal => ({
  characterId,
  stats: null,
  sourceId: null,
  goal: {},
  goalByMethod: {},
  approach: { ...blankApproach(), similarFromBook: true },
  hoursPerDay: FULL_TIME,
})

const NOBODY: TypedStats = {
  iq: 10,
  me: 10,
  principles: 0,
  level: 1,
  developed: 0,
  hasWorkedOut: false,
  foreign: false,
  known: 0,
  nonCaster: false,
}

const IDEA: Goal = { name: '', level: 1, cost: 0, discipline: '', kind: '' }

/** All that follows from a proposal by one method. */
export function answerTo(campaign: Campaign, proposal: Proposal, method: Method) {
  const chosen = campaign.characters[proposal.characterId ?? '']
  // Their numbers and book are read, whether or not others are typed over them.
  const character = chosen?.retired ? undefined : chosen
  const source = campaign.spells[proposal.sourceId ?? '']
  const wanted = {
    ...(source ? goalFrom(source, method) : IDEA),
    ...proposal.goal,
    ...proposal.goalByMethod[method],
  }
  wanted.name = wanted.name.trim() || (source?.name ?? 'Unnamed spell')
  const goal = settledGoal(campaign, character?.discipline ?? '', wanted, method, source)
  const stats: TypedStats = {
    ...(character ? statsOf(campaign, character, goal.discipline) : NOBODY),
    ...proposal.stats,
  }
  const similarInBook = character ? similarLevel(campaign, character, goal.kind) : 0
  const approach = { ...proposal.approach, method }
  if (approach.similarFromBook) approach.similarLevel = similarInBook
  return { character, source, stats, goal, similarInBook, inquiry: typedInquiry(stats, goal.level, approach) }
}

/** Whatever was typed about the last researcher goes with them. */
export function chooseResearcher(proposal: Proposal, characterId: string): void {
  Object.assign(proposal, { characterId, stats: null })
  proposal.approach.similarFromBook = true
}

/** Whatever was typed about the last spell goes with it. */
export function chooseSource(proposal: Proposal, sourceId: string | null): void {
  Object.assign(proposal, { sourceId, goal: {}, goalByMethod: {} })
  proposal.approach.similarFromBook = true
}

export function typeGoal(proposal: Proposal, change: Partial<Goal>): void {
  const { method } = proposal.approach
  if (proposal.sourceId && ('level' in change || 'discipline' in change))
    proposal.goalByMethod[method] = { ...proposal.goalByMethod[method], ...change }
  else Object.assign(proposal.goal, change)
}
