import { Refusal } from '@shared/refusal'

export const DISK_FULL = 'The disk is full.'

const CAUSES: [RegExp, string][] = [
  [/ENOSPC|EDQUOT|QuotaExceeded|NO_SPACE/, DISK_FULL],
  // Windows answers EPERM when a virus scanner or a sync client holds the file that is being replaced.
  [/EBUSY|EPERM.*\b(rename|unlink) '/, 'Another program has this file open.'],
  [/EEXIST|ENOTDIR/, 'A file is in the place where a folder should be.'],
  [/EACCES|EPERM|EROFS|NotAllowed|NoModificationAllowed/, 'Residuum has no permission to use that place.'],
  [/ENOENT|NotFoundError/, 'The file or folder is missing.'],
]

/** Any failure as a sentence for the GM. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message
  const { name = '', message = String(error) } = Object(error) as Partial<Error>
  return CAUSES.find(([sign]) => sign.test(`${name} ${message}`))?.[1] ?? message
}

/** Wraps a function so that it fails only with a plain error that can cross to another process. */
export function explained<Args extends unknown[], Result>(call: (...args: Args) => Promise<Result> | Result) {
  const attempt = async (args: Args) => call(...args)
  return (...args: Args) => attempt(args).catch((error) => Promise.reject(new Error(explain(error))))
}
