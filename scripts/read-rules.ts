import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { GAME } from '../src/shared/game'
import { textOf } from '../src/shared/tables/read/source'
import { readPack } from '../src/shared/pack-file/read'
import { refuseOversized } from '../src/shared/pack-file/schema'

try {
  const [file] = process.argv.slice(2)
  if (!file) throw new Error('Usage: npm run -s read-rules -- FILE')
  const path = resolve(process.env.INIT_CWD ?? '', file)
  refuseOversized((await stat(path)).size)
  const { pack, tables } = readPack(
    GAME,
    GAME.newCampaign('new', 'New'),
    textOf(await readFile(path)),
    'pack',
  )
  console.log(JSON.stringify({ ...pack, tables }, null, 2))
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
