import { button, element, fill } from './element.js'
import { refusalIn, rowOf } from './row.js'

/** @typedef {import('./row.js').Row} Row */

const PATIENCE_MS = 8000

/**
 * Has the demo's server send a target to its example apps.
 * @param {string} target @param {AbortSignal} signal @returns {Promise<Row[] | { error: string }>}
 */
async function ask(target, signal) {
  const response = await fetch('answers', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ target }),
    signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
  })
  return response.json()
}

let latest = new AbortController()

/** @param {string} target */
export async function showAnswers(target) {
  latest.abort()
  latest = new AbortController()
  const { signal } = latest
  fill('answers')
  fill('refusal')
  fill('status', 'Loading…')
  const result = await ask(target, signal).catch(() => undefined)
  if (signal.aborted) return
  if (!result) {
    const retry = button('Try again', () => showAnswers(target))
    return fill('status', 'The demo’s server did not answer. Is it still running? ', retry)
  }
  if ('error' in result) return fill('status', result.error)
  fill('status')
  fill('answers', ...result.map(rowOf))
  // Only a running app shows this: the URL itself is correct, and the harm is in what the app does.
  const refusal = result.map(({ guarded }) => refusalIn(guarded)).find(Boolean)
  if (refusal)
    fill('refusal', element('strong', 'protected', 'Then the app redirects. '), refusal.message)
}
