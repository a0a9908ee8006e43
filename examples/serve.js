import { once } from 'node:events'
import { realpathSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** @typedef {import('node:http').Server} Server */
/**
 * @typedef {object} AppOptions
 * @property {boolean} [guarded]
 * @property {(verdict: import('@percentguard/core').Verdict, request: { headers: import('node:http').IncomingHttpHeaders }) => void} [onVerdict]
 */

export const PUBLIC = fileURLToPath(new URL('public', import.meta.url))

/** @param {string} disguised What becomes of another spelling of /admin. */
const tries = (disguised) => [
  ['/items/100%25?q=cocoa+70%', 'passes, with the stray % repaired'],
  ['/admin%2Fsecret.txt', disguised],
  ['/items/%252e%252e%252fetc', '400: ../ encoded twice'],
  ['/h%65llo.txt', '308 to /hello.txt'],
]

/** @param {Server} server @returns {Promise<number>} the port */
export async function listenOnLoopback(server, port = 0) {
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port
}

/** Listens on PORT, or else on 3000 or a free port. @param {Server} server */
export async function listenForUser(server) {
  const { PORT } = process.env
  const port = await listenOnLoopback(server, Number(PORT ?? 3000)).catch((error) => {
    if (PORT || error.code !== 'EADDRINUSE') throw error
    return listenOnLoopback(server)
  })
  return `http://127.0.0.1:${port}`
}

/** @param {string} origin */
export function printTries(origin, disguised = '308 to /admin/secret.txt, which needs a login') {
  for (const [target, result] of tries(disguised))
    console.log(`  curl -i '${origin}${target}'   # ${result}`)
}

/**
 * Runs an example if it is the file given to `node`.
 * @param {string} url @param {() => Promise<Server>} createApp @param {string} [disguised]
 */
export async function serveIfMain(url, createApp, disguised) {
  if (!process.argv[1] || realpathSync(process.argv[1]) !== fileURLToPath(url)) return
  const origin = await listenForUser(await createApp())
  console.log(`Listening on ${origin}. Try:`)
  printTries(origin, disguised)
}
