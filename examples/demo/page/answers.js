import { button, fill } from './element.js'
import { adviceOf } from './judgement.js'
import { leaksWithoutGuard } from './outcome.js'
import { rowOf } from './row.js'
import { storyOf } from './story.js'
import { verdictOf } from './verdict.js'

/** @typedef {import('./explain.js').Explanation} Explanation */

const PATIENCE_MS = 8000
const NO_ANSWER = 'The demo’s server did not answer. Is it still running?'

/**
 * Has the demo's server send a request to its example apps. No rows if it cannot be sent, and a
 * sentence if the server fails.
 * @param {Explanation} explanation @param {string} site @param {AbortSignal} signal
 * @returns {Promise<import('./outcome.js').Row[] | string>}
 */
async function ask({ action, method, received }, site, signal) {
  // Such as postgres://localhost/db, which no web server gets.
  if (action === null) return []
  const response = await fetch('answers', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ method, target: received, site }),
    signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
  })
  if (response.status === 413 || response.status === 422) return []
  const rows = await response.json().catch(() => undefined)
  return response.ok && Array.isArray(rows)
    ? rows
    : `The demo’s server answered ${response.status}, without the results.`
}

let latest = new AbortController()

/** @param {Explanation} explanation */
export async function showAnswers(explanation) {
  latest.abort()
  latest = new AbortController()
  const { signal } = latest
  for (const id of ['verdict', 'story', 'answers', 'advice']) fill(id)
  fill('status', 'Loading…')
  // The origin that the apps stand in for.
  const site = URL.parse(explanation.parts.origin ?? '')?.origin ?? location.origin
  const rows = await ask(explanation, site, signal).catch(() => NO_ANSWER)
  if (signal.aborted) return
  if (typeof rows === 'string') {
    const retry = button('Try again', () => {
      // The button is about to go, and would take the keyboard's focus with it.
      document.getElementById('result')?.focus()
      showAnswers(explanation)
    })
    return fill('status', `${rows} `, retry)
  }
  fill('status', rows.length ? '' : 'No app was asked: this is no request that the demo can send.')
  fill('verdict', ...verdictOf(rows, explanation, site))
  fill('story', ...storyOf(rows, site))
  fill('answers', ...rows.map((row) => rowOf(row, site)))
  fill('advice', ...adviceOf(explanation, leaksWithoutGuard(rows)))
}
