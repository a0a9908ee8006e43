import { code, element, entry, shown } from './element.js'

/** @typedef {Awaited<ReturnType<typeof import('../answers.js').answerOf>>} Answer */
/** @typedef {{ framework: string, bare: Answer, guarded: Answer }} Row */

const BARE = 'Without the guard'
const GUARDED = 'With the guard'

/** @param {Answer} answer */
export const refusalIn = ({ findings }) => findings.find(({ code }) => code === 'unsafe-redirect')

/** @param {string} target */
const leavesTheSite = (target) => URL.parse(target, location.origin)?.origin !== location.origin

/**
 * The colour and the words for what an answer means to the site. A status cannot tell that: a 200
 * may be a leak, and a 400 a protection.
 * @param {Answer} answer @returns {[string, string]}
 */
function meaningOf(answer) {
  const { status, location, isJson, isSecret, findings } = answer
  const actions = findings.map(({ action }) => action)
  const refusal = refusalIn(answer)
  if (isSecret) return ['harm', 'The secret leaked']
  if (location && leavesTheSite(location)) return ['harm', 'Sent to another site']
  if (status >= 500) return ['harm', 'The app failed']
  if (refusal) return ['protected', `Redirect refused (${refusal.reason})`]
  if (actions.includes('reject')) return ['protected', 'Stopped by the guard']
  if (actions.includes('redirect')) return ['protected', 'Sent to the plain spelling']
  if (status === 401) return ['protected', 'Stopped by the login']
  if (actions.includes('rewrite')) return ['protected', 'Repaired by the guard']
  return ['', isJson && status === 200 ? 'Values echoed, no file sent' : '']
}

/** @param {Answer} answer */
function detailsOf({ status, location, disposition, filename, body, isJson }) {
  if (location) return [code(`Location: ${location}`)]
  if (disposition)
    return [
      element('span', '', 'Saved as ', code(filename ?? '')),
      element('small', '', shown(`Content-Disposition: ${disposition}`)),
    ]
  if (!isJson) return [code(body.trimEnd())]
  const json = JSON.parse(body)
  if (status >= 400) return [code(json.message ?? json.code)]
  const { query, ...params } = json
  const values = [
    ...Object.entries(params),
    ...Object.entries(query).map(([name, value]) => [`query ${name}`, value]),
  ]
  return [element('dl', '', ...values.flatMap(([name, value]) => entry(name, [value].flat())))]
}

/** One app's answer. @param {string} column @param {Answer} answer */
function cell(column, answer) {
  const [colour, meaning] = meaningOf(answer)
  const heading = element('strong', colour, `${answer.status} ${meaning}`)
  const node = element('td', '', heading, ...detailsOf(answer))
  if (answer.disposition && column === BARE)
    node.append(
      element('small', '', 'Nothing checked this name. A browser may repair it differently.'),
    )
  node.dataset.column = column
  return node
}

/** @param {Row} row */
export const rowOf = ({ framework, bare, guarded }) =>
  element('tr', '', element('th', '', framework), cell(BARE, bare), cell(GUARDED, guarded))
