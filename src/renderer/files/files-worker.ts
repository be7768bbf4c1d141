// Reads and writes the files that would hold up the screen.
import { reportProgress, serveJob } from '../session/serve-job'
import { runJob, type FileJob } from './jobs'

serveJob((job: FileJob) => runJob(job, reportProgress))
