/**
 * Throws `count` dice of `sides` sides and gives their faces, each from 1 to `sides`. With `summed` only their
 * sum counts, so real dice may be given as a total.
 */
export type Dice = (count: number, sides: number, summed?: boolean) => number[]
