import { once } from 'node:events'
import { readFileSync, realpathSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** @typedef {import('node:http').Server} Server */
/**
 * @typedef {object} AppOptions
 * @property {boolean} [guarded]
 * @property {(verdict: import('@percentguard/core').Verdict, request: { headers: import('node:http').IncomingHttpHeaders }) => void} [onVerdict]
 */

export const PUBLIC = fileURLToPath(new URL('public', import.meta.url))
export const SECRET = readFileSync(`${PUBLIC}/admin/secret.txt`, 'utf8')

const TRIES = [
  ['/items/100%25?q=cocoa+70%', 'passes, with the stray % repaired'],
  ['/admin%2Fsecret.txt', '400: it would skip the login on /admin'],
  ['/packages/@acme%2Fwidgets', 'passes: the route /packages/:name takes the %2F'],
  ['/projects/acme%2Fwidgets', '400: no route takes the %2F'],
  ['/items/%252e%252e%252fetc', '400: ../ encoded twice'],
  ['/h%65llo.txt', '400: a letter needs no escape'],
]
/** For the apps whose router ignores letter case. */
export const CAPITALS = ['/ADMIN/users', '400: the capitals would skip the login on /admin']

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

/** @param {string} origin @param {string[][]} more */
export function printTries(origin, ...more) {
  for (const [target, result] of [...TRIES, ...more])
    console.log(`  curl -i '${origin}${target}'   # ${result}`)
}

/**
 * Runs an example if it is the file given to `node`.
 * @param {string} url @param {() => Promise<Server>} createApp @param {string[][]} moreTries
 */
export async function serveIfMain(url, createApp, ...moreTries) {
  if (!process.argv[1] || realpathSync(process.argv[1]) !== fileURLToPath(url)) return
  const origin = await listenForUser(await createApp())
  console.log(`Listening on ${origin}. Try:`)
  printTries(origin, ...moreTries)
}
