import { byLevel } from '@shared/world/find'
import type { Spell } from '@shared/world/state'
import { afterPaint } from '../session/first-paint.svelte'

/** This many spells are sorted in a few milliseconds. */
const SLICE = 5000

/** The spells by level and name, as they change. A long list is sorted over some frames, and is undefined at first. */
export function inOrder(spells: () => Record<string, Spell>): () => Spell[] | undefined {
  const newest = $derived(spells())
  let sorted = $state.raw<Spell[]>()
  $effect.pre(() => {
    const [whole, names] = [newest, Object.keys(newest)]
    const slice = (from: number) =>
      names
        .slice(from, from + SLICE)
        .map((id) => whole[id] as Spell)
        .sort(byLevel)
    if (names.length <= SLICE) return void (sorted = slice(0))
    let isWanted = true
    async function bySlices() {
      const slices: Spell[][] = []
      for (await afterPaint(); isWanted; await afterPaint()) {
        // Sorted slices only have to be merged.
        if (slices.length * SLICE >= names.length) return void (sorted = slices.flat().sort(byLevel))
        slices.push(slice(slices.length * SLICE))
      }
    }
    void bySlices()
    return () => (isWanted = false)
  })
  return () => sorted
}
