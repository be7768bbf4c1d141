// All that runs before the board is painted.
import { start } from '../../renderer/start/start'
import { glance } from '../browser/glance'

void start(glance, () => import('./rest'))
