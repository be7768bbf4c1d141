/** The middle of the runs on one day, and the values between which 50% and 90% of them lay. */
export type Band = [lowest: number, low: number, middle: number, high: number, highest: number]

const SHARES = [0.05, 0.25, 0.5, 0.75, 0.95]

/** How many runs had each value. */
export class Values {
  readonly #counts = new Map<number, number>()

  note(value: number): void {
    this.#counts.set(value, (this.#counts.get(value) ?? 0) + 1)
  }

  isAlways(value: number): boolean {
    return this.#counts.size === 1 && this.#counts.has(value)
  }

  band(runs: number): Band {
    const band: number[] = []
    let seen = 0
    for (const value of Float64Array.from(this.#counts.keys()).sort()) {
      seen += this.#counts.get(value) ?? 0
      while (seen >= (SHARES[band.length] ?? Infinity) * runs) band.push(value)
    }
    return band as Band
  }
}
