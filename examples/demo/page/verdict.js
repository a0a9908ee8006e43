import { byFramework } from './by-framework.js'
import { element } from './element.js'
import { findingsFor, leaksWithoutGuard, OUTCOMES, outcomeOf } from './outcome.js'

/** @typedef {import('./outcome.js').Outcome} Outcome */
/** @typedef {import('./outcome.js').Visit} Visit */

/**
 * The gravest comes first. The other outcomes mean that the app served the request.
 * @type {[Outcome, string][]}
 */
const VERDICTS = [
  ['leak', 'The secret leaked, even with the guard.'],
  ['offSite', 'The visitor was sent to another site, even with the guard.'],
  ['failure', 'The app failed, even with the guard.'],
  ['unsafeName', 'The download has an unsafe name, even with the guard.'],
  ['garbledName', 'The download has a garbled name, even with the guard.'],
  ['tooLong', 'Node refused the request, before the guard could see it.'],
  ['reject', 'The guard refused the request.'],
  ['unsafeRedirect', 'The guard refused the app’s redirect.'],
  ['login', 'The app’s login stopped the request. The guard had let it through.'],
  ['appError', 'The app answered with an error. The guard had let the request through.'],
  ['cleanedName', 'The guard cleaned the name of the download.'],
]

/** @param {Visit} visit @param {boolean} isAttack @param {string} site @returns {[string, string]} */
function colourAndText(visit, isAttack, site) {
  const outcomes = visit.map((answer) => outcomeOf(answer, site))
  const [outcome, text] = VERDICTS.find(([one]) => outcomes.includes(one)) ?? []
  const colour = outcome ? OUTCOMES[outcome].colour : 'protected'
  const isRepaired = visit.some((answer) => findingsFor(answer, 'rewrite').length > 0)
  if (isAttack && outcome === 'reject') return [colour, 'The guard stopped a leak.']
  // Green would give the guard the credit.
  if (text && outcome === 'login') return ['', text]
  if (text) return [colour, text]
  if (isRepaired) return [colour, 'The guard repaired the URL, and let it through.']
  return [colour, 'Passed. The guard let the URL through unchanged.']
}

/** The verdict when no app was asked. @param {import('./explain.js').Explanation} explanation */
function unsent({ action, code, wording }) {
  if (action === null) return wording.verdict.text
  // Only an app can show that a request passes. Chromium even takes `https://exa mple.com` for a URL.
  return action === 'reject'
    ? `The guard would reject the request (${code}).`
    : 'The demo cannot tell what the guard would do.'
}

/**
 * One sentence on what the guard did, or with no rows would do, and one on the URL's mistakes.
 * @param {import('./outcome.js').Row[]} rows @param {import('./explain.js').Explanation} explanation
 * @param {string} site
 */
export function verdictOf(rows, explanation, site) {
  const { length } = explanation.mistakes
  const isAttack = leaksWithoutGuard(rows)
  const said = byFramework(rows, ({ guarded }) => {
    const [colour, text] = colourAndText(guarded, isAttack, site)
    return [element('strong', length > 0 && colour === 'protected' ? '' : colour, text)]
  })
  const mistakes = `The URL has ${length} likely mistake${length > 1 ? 's' : ''}. See below.`
  return [
    ...(rows.length > 0 ? said : [element('strong', '', unsent(explanation))]),
    ...(length > 0 ? [element('p', 'caution', mistakes)] : []),
  ]
}
