import { button, fill } from './element.js'
import { adviceOf } from './judgement.js'
import { leaksWithoutGuard } from './outcome.js'
import { rowOf } from './row.js'
import { storyOf } from './story.js'
import { verdictOf } from './verdict.js'

/** @typedef {import('./explain.js').Explanation} Explanation */

const PATIENCE_MS = 8000

/**
 * Has the demo's server send a request to its example apps. No rows if it cannot be sent.
 * @param {Explanation} explanation @param {AbortSignal} signal
 * @returns {Promise<import('./outcome.js').Row[]>}
 */
async function ask({ method, received }, signal) {
  const response = await fetch('answers', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ method, target: received }),
    signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
  })
  return response.status === 400 || response.status === 413 ? [] : response.json()
}

let latest = new AbortController()

/** @param {Explanation} explanation */
export async function showAnswers(explanation) {
  latest.abort()
  latest = new AbortController()
  const { signal } = latest
  for (const id of ['verdict', 'story', 'answers', 'advice']) fill(id)
  fill('status', 'Loading…')
  const rows = await ask(explanation, signal).catch(() => undefined)
  if (signal.aborted) return
  if (!rows) {
    const retry = button('Try again', () => {
      // The button is about to go, and would take the keyboard's focus with it.
      document.getElementById('result')?.focus()
      showAnswers(explanation)
    })
    return fill('status', 'The demo’s server did not answer. Is it still running? ', retry)
  }
  // The origin that the apps stand in for.
  const site = explanation.parts.origin ?? location.origin
  fill('status', rows.length ? '' : 'No app was asked: this is no request that the demo can send.')
  fill('verdict', ...verdictOf(rows, explanation, site))
  fill('story', ...storyOf(rows, site))
  fill('answers', ...rows.map((row) => rowOf(row, site)))
  fill('advice', ...adviceOf(explanation, leaksWithoutGuard(rows)))
}
