import { oddsOf } from '../../dice/odds'
import { parseFormula } from '../../dice/parse'
import { amount, choice, formula } from '../../engine/settings'

export const fightRulings = {
  initiativeFormula: formula(
    {
      title: 'Initiative',
      why: 'The three games differ. Each character’s own bonus is added to it.',
      beforeChange: (_, text) => void oddsOf(parseFormula(String(text))),
    },
    '1d20',
  ),
  initiativeKept: choice(
    {
      title: 'Initiative in later rounds',
      provenance: 'default',
      why: 'Keeping it is quicker; some games roll every round.',
    },
    { kept: 'Is kept', rolled: 'Is rolled again' },
  ),
  actionsPerRound: amount(
    {
      title: 'Actions in a round',
      why: 'With more than one, the order goes round again. A character may have their own number.',
    },
    1,
    1,
    20,
  ),
}
