import { Refusal } from '@shared/refusal'

/** The storage page ended before it had answered. */
export class Crashed extends Refusal {
  constructor() {
    super('The store stopped unexpectedly. Try again.')
  }
}

/** For calls that do no harm twice: a crash in the middle of one is not the GM's problem. */
export const againIfCrashed = <Result>(attempt: () => Promise<Result>): Promise<Result> =>
  attempt().catch((error) => (error instanceof Crashed ? attempt() : Promise.reject(error)))
