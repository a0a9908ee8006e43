import { button, fill } from './element.js'
import { rowOf } from './row.js'
import { storyOf } from './story.js'
import { verdictOf } from './verdict.js'

/** @typedef {import('./outcome.js').Row} Row */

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

/** @param {string} target @param {string} site The origin that the apps stand in for. */
export async function showAnswers(target, site) {
  latest.abort()
  latest = new AbortController()
  const { signal } = latest
  for (const id of ['verdict', 'story', 'answers']) fill(id)
  fill('status', 'Loading…')
  const result = await ask(target, signal).catch(() => undefined)
  if (signal.aborted) return
  if (!result) {
    const retry = button('Try again', () => showAnswers(target, site))
    return fill(
      'status',
      'No verdict. The demo’s server did not answer. Is it still running? ',
      retry,
    )
  }
  if ('error' in result) return fill('status', `No verdict. ${result.error}`)
  fill('status')
  fill('verdict', ...verdictOf(result, site))
  fill('story', ...storyOf(result, site))
  fill('answers', ...result.map((row) => rowOf(row, site)))
}
