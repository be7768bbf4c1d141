// All that runs before the board is painted.
import { start } from '../../renderer/start/start'

void start(
  async () => null,
  () => import('./rest'),
)
