import { FormulaError } from './formula'

/** A place in a formula's text. Its patterns are sticky. */
export class Scanner {
  constructor(
    readonly text: string,
    public at: number,
  ) {}

  /** What the pattern matches here, in lower case. The place moves past it. */
  take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined
    const start = this.at
    this.at = pattern.lastIndex
    return this.text.slice(start, this.at).toLowerCase()
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at
    return this.at < this.text.length && pattern.test(this.text)
  }

  /** The number written here in plain digits. Most of any formula is these, so they are read with no pattern. */
  digits(): number | undefined {
    let value: number | undefined
    for (; this.at < this.text.length; this.at++) {
      const digit = this.text.charCodeAt(this.at) - 48
      if (digit < 0 || digit > 9) break
      value = (value ?? 0) * 10 + digit
    }
    return value
  }

  /** The character here, or nothing at the end. */
  get here(): string {
    return this.at < this.text.length ? this.text.charAt(this.at) : ''
  }

  /** Skips any spaces, and gives the character after them. */
  next(): string {
    while (this.at < this.text.length && this.here.trim() === '') this.at++
    return this.here
  }

  expected(what: string): never {
    const [found] = this.text.slice(this.at)
    throw new FormulaError(`Expected ${what} but ${found ? `found “${found}”` : 'the formula ends'}`, this.at)
  }
}
