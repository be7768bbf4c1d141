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
  lastPoint: choice(
    {
      title: 'The last point of M.D.C. armour',
      provenance: 'default',
      why: 'Without it, one point too many kills whoever is inside.',
    },
    { spills: 'Lets the rest of that hit through', stops: 'Stops the rest of that hit' },
  ),
  healsArmour: choice(
    {
      title: 'Healing and worn M.D.C. armour',
      provenance: 'default',
      why: 'M.D.C. over S.D.C. or HP is a suit. With neither, it is the creature itself, and always heals.',
    },
    { heals: 'Healing mends it too', repairOnly: 'Only repair mends it' },
  ),
  damageRounding: choice(
    {
      title: 'Damage that is halved',
      provenance: 'default',
      why: 'A save halves it first and resistance next, and each half is rounded at once.',
    },
    { down: 'Is rounded down', up: 'Is rounded up' },
  ),
  atZeroHp: choice(
    { title: 'At 0 HP', provenance: 'default', why: 'Games differ. Choosing a game sets it.' },
    { falls: 'HP go on falling', deathSaves: 'HP stop, and a player character makes death saves' },
  ),
}
