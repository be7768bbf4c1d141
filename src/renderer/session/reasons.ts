export const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : String(failure))

/** The result, or the reason why there is none, for a view to show in its place. */
export function orReason<Result extends object>(work: () => Result): Result | string {
  try {
    return work()
  } catch (failure) {
    return messageOf(failure)
  }
}
