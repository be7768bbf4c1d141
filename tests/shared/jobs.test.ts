import { afterEach, expect, test } from 'vitest'
import { defineJob, Interrupted, jobRunner, serveJobs } from '@shared/jobs'
import { Refusal } from '@shared/refusal'

const long = (name, run, more = {}) => defineJob(name, { isLong: () => true, run, ...more })

const made = new Uint8Array(8)
const JOBS = {
  count: long('count', (to, progress) => {
    for (let n = 1; n < to; n++) progress(n / to, n)
    return to
  }),
  refuse: long('refuse', () => Promise.reject(new Refusal('Row 3 has no name.'))),
  uncopyable: long('uncopyable', () => () => {}),
  endless: long('endless', (_, progress) => new Promise(() => progress(0.5))),
  bytes: long('bytes', (given) => (made.set(given), made), { buffersOf: ({ buffer }) => [buffer] }),
}

/** Each stands for a worker. Its messages are really copied, over a channel. */
const workers = []
function start() {
  const { port1, port2 } = new MessageChannel()
  serveJobs(port2, Object.values(JOBS))
  const worker = Object.assign(port1, {
    isEnded: false,
    terminate: () => ((worker.isEnded = true), port1.close()),
  })
  workers.push(worker)
  return worker
}
const ended = () => workers.map(({ isEnded }) => isEnded)
afterEach(() => workers.splice(0).forEach((worker) => worker.terminate()))

test('a job tells its progress and gives its result, and its worker then ends', async () => {
  const told = []
  const watch = { signal: new AbortController().signal, progress: (...news) => told.push(news) }
  expect(await jobRunner(start)(JOBS.count, 4, watch)).toBe(4)
  expect(told).toEqual([
    [0.25, 1],
    [0.5, 2],
    [0.75, 3],
  ])
  expect(ended()).toEqual([true])
})

test('one worker is kept warm, and jobs at the same time each have their own', async () => {
  const run = jobRunner(start, { keepsWarm: true })
  await run(JOBS.count, 1)
  expect(await Promise.all([run(JOBS.count, 2), run(JOBS.count, 3)])).toEqual([2, 3])
  expect(ended().toSorted()).toEqual([false, true])
})

test('a failure keeps its reason, and a result that cannot be copied is one', async () => {
  const run = jobRunner(start, { keepsWarm: true })
  await expect(run(JOBS.refuse, null)).rejects.toThrow('Row 3 has no name.')
  await expect(run(JOBS.uncopyable, null)).rejects.toBeDefined()
  await expect(run({ name: 'unknown' }, null)).rejects.toThrow('no job named unknown')
  expect(ended()).toEqual([true, true, true])
})

test('cancelling ends the worker at once, and no job starts once it is cancelled', async () => {
  const [run, control] = [jobRunner(start, { keepsWarm: true }), new AbortController()]
  const watch = { signal: control.signal, progress: () => control.abort(new Interrupted('Cancelled.')) }
  await expect(run(JOBS.endless, null, watch)).rejects.toThrow(Interrupted)
  await expect(run(JOBS.count, 1, watch)).rejects.toThrow('Cancelled.')
  expect(ended()).toEqual([true])
})

test('a worker that fails interrupts its job, and is not given another', async () => {
  const run = jobRunner(start, { keepsWarm: true })
  const running = run(JOBS.endless, null)
  workers[0].onerror()
  await expect(running).rejects.toThrow(Interrupted)
  await run(JOBS.count, 1)
  workers[1].onerror()
  expect(await run(JOBS.count, 2)).toBe(2)
})

test('large buffers are moved both ways', async () => {
  const given = Uint8Array.of(7, 8)
  const result = await jobRunner(start)(JOBS.bytes, given, undefined, [given.buffer])
  expect([given.length, made.length, ...result.slice(0, 3)]).toEqual([0, 0, 7, 8, 0])
})
