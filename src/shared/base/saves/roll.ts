import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Holder } from '../../engine/state'
import { figure } from '../../words'
import { rollD20, type D20 } from '../d20/test'

const verdict = ({ saves, dodge }: { saves: boolean; dodge: boolean }) =>
  dodge ? (saves ? 'dodges' : 'is hit') : saves ? 'saves' : 'fails'

type Saved = { saves: boolean; dodge: boolean; rolled: string; natural: number; margin: number }

export const saved = defineFact<Saved>('saved', {
  audience: 'plainToSee',
  warns: ({ saves }) => !saves,
  words: (name, data) => `${name} ${verdict(data)}: ${data.rolled}`,
  players: (name, data) => `${name} ${verdict(data)}.`,
})

export function rollSave(scene: Scene, victim: Holder, target: number, d20: D20, dodge = false): boolean {
  const needs = target - d20.bonus.value
  const check = {
    purpose: `save ${victim.id}`,
    label: `${victim.name}’s ${dodge ? 'dodge' : 'save'} (needs ${figure(needs)})`,
  }
  const { natural, passes, working } = rollD20(scene, d20, check, (face) => face >= needs)
  const rolled = `${working} against ${figure(target)}`
  scene.record(saved, victim, { saves: passes, dodge, rolled, natural, margin: natural - needs })
  return passes
}
