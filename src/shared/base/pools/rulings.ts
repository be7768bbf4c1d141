import { amount, choice } from '../../engine/settings'

export const poolsRulings = {
  sdcPerMd: amount(
    { title: 'S.D.C. in one point of mega-damage', why: 'The usual rate in Rifts.' },
    100,
    1,
    1000,
  ),
  sdcOnMdc: choice(
    {
      title: 'Ordinary damage against M.D.C.',
      provenance: 'default',
      why: 'Tables differ on whether enough small arms can wear armour down.',
    },
    { none: 'Does not scratch it', converted: 'Counts in whole points of mega-damage' },
  ),
}
