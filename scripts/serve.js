import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { builtFile } from '../src/main/built-files.js'
import { fail, isMain } from './lib/programs.js'

/** A browser files its data under the port, so on any other the campaigns would seem gone. */
export const PORT = Number(process.env.RESIDUUM_PORT ?? 7374)

const BUILT = fileURLToPath(new URL('../out/renderer', import.meta.url))

/**
 * Serves the built browser edition to this machine only. Rejects with EADDRINUSE if the port is taken.
 * @returns {Promise<{ url: string, server: import('node:http').Server }>}
 */
export async function serve(port = PORT, folder = BUILT) {
  const server = createServer()
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`
  const url = `http://${host}`
  server.on('request', async (request, response) => {
    // Under another name, such as localhost, the browser would start a second, empty store.
    if (request.headers.host !== host) return response.writeHead(307, { location: url }).end()
    const [asked = '/'] = (request.url ?? '/').split('?')
    const file = builtFile(asked)
    const body = file && (await readFile(join(folder, file.path)).catch(() => null))
    return file && body
      ? response.writeHead(200, file.headers).end(body)
      : response.writeHead(404).end('Not found')
  })
  return { url, server }
}

/** @param {NodeJS.ErrnoException} error @returns {never} */
function explain(error) {
  if (error.code === 'EADDRINUSE')
    fail(`Port ${PORT} is in use. If Residuum is running already, it is at http://127.0.0.1:${PORT}`)
  // Windows reserves ranges of ports for Hyper-V and WSL.
  if (error.code === 'EACCES')
    fail(`The system reserves port ${PORT}. RESIDUUM_PORT names another, which has campaigns of its own.`)
  throw error
}

/** Serves on the usual port, and tells the GM where, or why not. */
export async function serveAndTell() {
  const { url } = await serve().catch(explain)
  console.log(`Residuum is at ${url} (Ctrl+C stops it)`)
}

if (isMain(import.meta.url)) await serveAndTell()
