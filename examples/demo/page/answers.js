import { element, fill } from './element.js'

/** @typedef {{ status: number, location?: string, disposition?: string, body: string }} Answer */

/** @param {Answer} answer */
function cell({ status, location, disposition, body }) {
  const errorCode = /"code":"([^"]+)"/.exec(body)?.[1]
  const text = /<pre>(.*?)<\/pre>/.exec(body)?.[1] ?? body.slice(0, 160)
  const detail = (location && `Location: ${location}`) ?? disposition ?? errorCode ?? text
  return element(
    'td',
    '',
    element('strong', `status-${Math.floor(status / 100)}`, String(status)),
    element('code', '', detail),
  )
}

let latest = new AbortController()

/** Has the demo's server send a target to its example apps. @param {string} target */
export async function showAnswers(target) {
  latest.abort()
  latest = new AbortController()
  const { signal } = latest
  try {
    const headers = { 'Content-Type': 'application/json' }
    const response = await fetch('answers', {
      method: 'POST',
      headers,
      body: JSON.stringify({ target }),
      signal,
    })
    /** @type {{ framework: string, bare: Answer, guarded: Answer }[] | { error: string }} */
    const result = await response.json()
    if ('error' in result) throw new Error(result.error)
    fill('problem')
    fill(
      'answers',
      ...result.map(({ framework, bare, guarded }) =>
        element('tr', '', element('th', '', framework), cell(bare), cell(guarded)),
      ),
    )
  } catch (error) {
    if (signal.aborted) return
    fill('answers')
    fill('problem', `No answers. ${error}`)
  }
}
