import type { Roller } from '../engine/rolling'

/** How many of the first dice for each purpose are spread evenly over the runs. */
const SPREAD = 4

/** Fractions from 0 up to 1: a counter, scrambled by the finishing step of MurmurHash3. */
function fractionsFrom(seed: number): () => number {
  let count = seed
  return () => {
    let bits = (count = (count + 0x9e3779b9) | 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
  }
}

/**
 * Gives the dice of each run. They are fair within a run, but between the runs the first few for each purpose
 * take every face equally often (a Latin hypercube). So one roll at 22% passes in exactly 220 runs of 1,000.
 */
export function seededDice(seed: number, runs: number): (run: number) => Roller {
  const random = fractionsFrom(seed)
  const uses = new Map<string, { run: number; thrown: number; orders: number[][] }>()

  function shuffled(): number[] {
    const order: number[] = []
    for (let next = 0; next < runs; next++) {
      const place = Math.floor(random() * (next + 1))
      order.push(order[place] ?? next)
      order[place] = next
    }
    return order
  }

  return (run) =>
    ({ purpose, count, sides }) => {
      let use = uses.get(purpose)
      if (!use) uses.set(purpose, (use = { run, thrown: 0, orders: [] }))
      if (use.run !== run) Object.assign(use, { run, thrown: 0 })
      const faces: number[] = []
      for (; faces.length < count; use.thrown++) {
        const slice = use.thrown < SPREAD ? (use.orders[use.thrown] ??= shuffled())[run] : undefined
        faces.push(1 + Math.floor((slice === undefined ? random() : (slice + random()) / runs) * sides))
      }
      return { faces }
    }
}
