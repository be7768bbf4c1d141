import { offer, take } from './hand-over'
import { messageOf } from './reasons'

/** The result comes at the port beside `finished`. */
export type Report = { progress: number } | { finished: true } | { failure: string }

const report = (news: Report, transfer: Transferable[] = []) => postMessage(news, { transfer })

export const reportProgress = (progress: number) => report({ progress })

/** A worker's end of `askWorker`. It does one job, and is then ended. */
export function serveJob<Job>(work: (job: Job) => unknown): void {
  onmessage = async ({ data }: MessageEvent<MessagePort>) => {
    try {
      report({ finished: true }, [offer(await work((await take(data)) as Job))])
    } catch (failure) {
      report({ failure: messageOf(failure) })
    }
  }
}
