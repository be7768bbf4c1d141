import { defineJob, serveJobs } from '@shared/jobs'
import { check, type Checked, type Unchecked } from './checking'

serveJobs(self, [
  defineJob<Unchecked, Checked[]>('check', {
    isLong: () => true,
    run: (given, progress) => check(given, (done) => progress?.(done)),
    buffersOf: (checked) => checked.flatMap(({ pages }) => pages.map(({ bytes }) => bytes.buffer)),
  }),
])
