import { element, fill } from './element.js'

/** @typedef {import('./core.js').Explanation} Explanation */

/** @param {string} text */
const code = (text) =>
  element(
    'code',
    '',
    text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`),
  )

/** @param {Explanation['values'][number]} value */
function layerRow({ part, name, layers }) {
  const label = name === undefined ? [part === 'path' ? 'segment' : part] : [`${part} `, code(name)]
  return [element('dt', '', ...label), element('dd', '', ...layers.map(code))]
}

/** @param {Explanation} explanation */
function outcomeOf({ action, target, location = '', rejectionStatus }) {
  return {
    allow: ['It goes on unchanged.'],
    rewrite: ['The app sees ', code(target)],
    redirect: ['The client is sent to ', code(location)],
    reject: [`It gets a ${rejectionStatus}.`],
  }[action]
}

/** Shows the same explanation that the command line prints. @param {Explanation} explanation */
export function showJudgement(explanation) {
  const { action, values, findings } = explanation
  // A parameter's name labels its value, so it needs a row only if it has something to decode.
  const rows = values.filter(({ part, name, layers }) =>
    part === 'path' ? layers[0] !== '' : name !== undefined || layers.length > 1,
  )
  fill('layers', ...rows.flatMap(layerRow))
  fill('verdict', element('strong', action, `${action}. `), ...outcomeOf(explanation))
  fill(
    'findings',
    ...findings.map((finding) =>
      element(
        'li',
        '',
        element('strong', finding.action, finding.code),
        ` in the ${finding.part} `,
        code(finding.excerpt),
        element('p', '', finding.message),
      ),
    ),
  )
}
