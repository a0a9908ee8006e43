import { expect } from 'vitest'
import { runAsync } from './cli.js'
import { SECRET } from './site.js'
import { visit } from './visitor.js'

export const probe = ({ port }, path, ...flags) =>
  runAsync(['probe', ...flags, `http://127.0.0.1:${port}${path}`])

/** Probes a server that leaks. Each leak that is reported must really give the secret. */
export async function expectRealLeaks(server, path, secret = SECRET) {
  const site = await visit(server)
  const { status, json } = await probe(site, path, '--json')
  expect([status, json.leaks.length > 0]).toEqual([1, true])
  const shown = async ({ target }) => (await site.follow(target)).text.includes(secret)
  for (const leak of json.leaks) expect(await shown(leak), leak.target).toBe(true)
  return { site, targets: json.leaks.map(({ target }) => target) }
}
