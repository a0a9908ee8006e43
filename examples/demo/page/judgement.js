import { code, element, entry, fill, shown, titled } from './element.js'

/** @typedef {import('./explain.js').Explanation} Explanation */

/** A sentence that may not apply, as no paragraph or one. @param {string | undefined} text */
const optional = (text, colour = '') => (text ? [element('p', colour, shown(text))] : [])

/** Without the origin that the page puts before a typed path. @param {string} url */
const asTyped = (url) =>
  url.startsWith(`${location.origin}/`) ? url.slice(location.origin.length) : url

/** @param {Explanation['findings'][number]} finding */
function findingItem({ action, code: rule, part, name, excerpt, message }) {
  return element(
    'div',
    'item',
    element('strong', '', `${action} ${rule}`),
    ` in the ${part}${name === undefined ? '' : ` "${name}"`} `,
    code(excerpt),
    ...optional(message),
  )
}

/** @param {Explanation['mistakes'][number]} mistake */
function mistakeItem({ message, readings = [], changes = [] }) {
  return element(
    'div',
    'item',
    shown(message),
    element('dl', '', ...readings.flatMap(({ charset, text }) => entry(charset, [text]))),
    ...changes.map(({ from, to }) => element('p', '', code(from), ' → ', code(to))),
  )
}

/** @param {Explanation} explanation */
const mistakesOf = ({ mistakes, mended, wording }) => [
  ...titled('Likely mistakes', [...mistakes.map(mistakeItem), ...optional(wording.noMended)]),
  ...titled('Mended URL', mended === undefined ? [] : [code(asTyped(mended))]),
]

/** A URL that took the secret gets no help. @param {Explanation} explanation @param {boolean} leaks */
export function adviceOf({ allowEncodedSlashes, overrides, cautions, wording }, leaks) {
  const options = Object.entries({ allowEncodedSlashes, overrides }).filter(([, all]) => all.length)
  if (options.length > 0 && !leaks)
    return titled('To allow it', [
      ...optional(wording.attack, 'harm'),
      code(JSON.stringify(Object.fromEntries(options))),
      ...cautions.flatMap((caution) => optional(caution, 'caution')),
    ])
  const link = Object.assign(element('a', '', 'Read about paths'), { href: 'docs/paths.md' })
  const advice = optional(leaks ? 'This is how a check on a path is bypassed.' : wording.noOverride)
  return titled('Advice', leaks || wording.manual ? [...advice, link] : advice)
}

/** @param {Explanation} explanation */
const partsOf = ({ parts, canonical, wording }) =>
  Object.entries({ ...parts, canonical: canonical ?? wording.noCanonical }).flatMap(
    ([name, text]) => (text === undefined || text === location.origin ? [] : entry(name, [text])),
  )

/** @param {Explanation['values'][number]} value */
function layersOf({ part, name, layers }) {
  if (part === 'path') return layers[0] === '' ? [] : entry('segment', layers)
  if (name !== undefined) return entry(`${part} ${name}`, layers)
  // A parameter's name labels its value, so it needs a row only if it has something to decode.
  return layers.length > 1 ? entry(part, layers) : []
}

/**
 * Shows what the command line says about a URL. What it expects of the guard is left out, because
 * the running apps show what the guard really did.
 * @param {Explanation} explanation
 */
export function showJudgement(explanation) {
  const { method, assumptions, values, findings, wording } = explanation
  fill('method', shown(method))
  fill('assumptions', ...assumptions.flatMap((assumption) => optional(assumption)))
  fill(
    'findings',
    ...titled('Findings', [...optional(wording.onlyReported), ...findings.map(findingItem)]),
  )
  fill('mistakes', ...mistakesOf(explanation))
  fill('layers', ...values.flatMap(layersOf))
  fill('parts', ...partsOf(explanation))
}
