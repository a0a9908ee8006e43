// Puts the guard into an app that others wrote, and does what its log says.
import { percentGuard } from '@percentguard/express'
import express4 from 'express4'
import { expect, onTestFinished, vi } from 'vitest'
import { captureWarnings } from './warnings.js'

/** Not Express 5: express-pouchdb's views find nothing inside it, even without the guard. */
export const inOuterApp = (app, options) => express4().use(percentGuard(options)).use(app)

/** An Express 4 app comes with its routes already added, so the guard is moved up, to follow a layer. */
export const inOwnRouterAfter = (layerName) => (app, options) => {
  const { stack } = app.use(percentGuard(options))._router
  const at = stack.findIndex(({ name }) => name === layerName)
  expect(at, `the layer ${layerName}`).not.toBe(-1)
  stack.splice(at + 1, 0, stack.pop())
  return app
}

/** Runs the rest of a test in production mode. Gives the lines that go to the console. */
export function inProduction() {
  vi.stubEnv('NODE_ENV', 'production')
  onTestFinished(() => void vi.unstubAllEnvs())
  return captureWarnings(console, 'warn')
}

/** The entry that a line of the log suggests. If the line says so, each of the `ids` becomes `:name`. */
export function entryIn(line, ids = []) {
  expect(line).toContain('add allowEncodedSlashes')
  const [entry] = JSON.parse(/add allowEncodedSlashes: (\[.*?\])/.exec(line)[1])
  if (!line.includes('write :name')) return entry
  return entry.replace(/[^/]+/g, (segment) => (ids.includes(segment) ? ':name' : segment))
}

/** Sends a request such as `GET /a`, and gives what a client would act on. */
export async function answerTo({ send }, request) {
  const [method, target] = request.split(' ')
  const { status, text, headers } = await send(target, { method })
  const isRefusal = status === 400 && headers['content-type'] === 'application/problem+json'
  return isRefusal ? 'refused' : { status, text }
}
