import { code, element, entry, shown } from './element.js'
import { OUTCOMES, outcomeOf } from './outcome.js'

/** @typedef {import('./outcome.js').Answer} Answer */

/** @param {Answer} answer */
function detailsOf({ status, location, download, body, isJson }) {
  if (location) return [code(`Location: ${location}`)]
  if (download)
    return [
      code(download.name),
      element('small', '', shown(`Content-Disposition: ${download.header}`)),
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

/** One app's answers. @param {string} column @param {import('./outcome.js').Visit} visit @param {string} site */
function cell(column, visit, site) {
  const answers = visit.flatMap((answer, at) => {
    const { colour, label } = OUTCOMES[outcomeOf(answer, site)]
    const heading = element('strong', colour, `${at > 0 ? 'Then ' : ''}${answer.status} ${label}`)
    return [heading, ...detailsOf(answer)]
  })
  const node = element('td', '', ...answers)
  node.dataset.column = column
  return node
}

/** @param {import('./outcome.js').Row} row @param {string} site */
export const rowOf = ({ framework, bare, guarded }, site) =>
  element(
    'tr',
    '',
    element('th', '', framework),
    cell('Without the guard', bare, site),
    cell('With the guard', guarded, site),
  )
