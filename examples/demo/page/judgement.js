import { isPlain } from './core.js'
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

/**
 * The page sees neither a router nor files, so it cannot tell whether an odd path is a disguise.
 * @param {Explanation} explanation
 */
function verdictOf(explanation) {
  const { action, target } = explanation
  const goesOn = action === 'allow' || action === 'rewrite'
  if (!goesOn || isPlain(target.split('?')[0] ?? ''))
    return [element('strong', action, `${action}. `), ...outcomeOf(explanation)]
  return [
    element('strong', 'redirect', 'It depends on the app. '),
    'The path has a plainer spelling. If this one skips middleware or names a file, the guard redirects or rejects it. ',
    ...(action === 'allow' ? ['If not, it goes on.'] : ['If not, the app sees ', code(target)]),
  ]
}

/** Shows the same explanation that the command line prints. @param {Explanation} explanation */
export function showJudgement(explanation) {
  const { values, findings } = explanation
  // A parameter's name labels its value, so it needs a row only if it has something to decode.
  const rows = values.filter(({ part, name, layers }) =>
    part === 'path' ? layers[0] !== '' : name !== undefined || layers.length > 1,
  )
  fill('layers', ...rows.flatMap(layerRow))
  fill('verdict', ...verdictOf(explanation))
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
