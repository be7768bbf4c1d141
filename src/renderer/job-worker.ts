// The worker that does the screen's long jobs. Each module here exports nothing but jobs.
import { serveJobs } from '@shared/jobs'
import * as downtime from './downtime/jobs'
import * as readers from './files/readers'
import * as writers from './files/writers'
import * as rules from './jobs/rules'
import * as tables from './tables/jobs'
import * as trial from './trial/jobs'

serveJobs(self, [downtime, readers, writers, rules, tables, trial].flatMap(Object.values))
