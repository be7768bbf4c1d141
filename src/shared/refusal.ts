/** Something the GM asked for that cannot be done. The message is fit to show as it is. */
export class Refusal extends Error {}

/** It was done in the entry at `seq`, which the GM can amend instead. */
export class DoneAlready extends Refusal {
  constructor(
    message: string,
    readonly seq: number,
  ) {
    super(message)
  }
}

export const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : String(failure))

/** The result, or the reason why there is none, for a view to show in its place. */
export function orReason<Result extends object>(work: () => Result): Result | string {
  try {
    return work()
  } catch (failure) {
    return messageOf(failure)
  }
}
