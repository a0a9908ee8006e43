import { byFramework } from './by-framework.js'
import { element } from './element.js'
import { findingsFor, leaksWithoutGuard, OUTCOMES, outcomeOf } from './outcome.js'

/** @typedef {import('./outcome.js').Outcome} Outcome */
/** @typedef {import('./outcome.js').Visit} Visit */

/**
 * The gravest comes first. The other outcomes are the app's own answer to a request that passed.
 * @type {[Outcome, string][]}
 */
const VERDICTS = [
  ['leak', 'The secret leaked, even with the guard.'],
  ['offSite', 'The visitor was sent to another site, even with the guard.'],
  ['failure', 'The app failed, even with the guard.'],
  ['unsafeName', 'The download has an unsafe name, even with the guard.'],
  ['tooLong', 'Node refused the request, before the guard could see it.'],
  ['reject', 'The guard refused the request.'],
  ['unsafeRedirect', 'The guard refused the app’s redirect.'],
  ['redirect', 'The guard redirected the request to its plain spelling.'],
  ['cleanedName', 'The guard cleaned the name of the download.'],
]

/** @param {Visit} visit @param {boolean} isAttack @param {string} site @returns {[string, string]} */
function colourAndText(visit, isAttack, site) {
  const outcomes = visit.map((answer) => outcomeOf(answer, site))
  const [outcome, text] = VERDICTS.find(([one]) => outcomes.includes(one)) ?? []
  if (outcome && text) {
    const { colour } = OUTCOMES[outcome]
    return [colour, isAttack && colour === 'protected' ? 'The guard stopped a leak.' : text]
  }
  if (visit.some((answer) => findingsFor(answer, 'rewrite').length > 0))
    return ['protected', 'The guard repaired the URL, and let it through.']
  return ['protected', 'Passed. The guard let the URL through unchanged.']
}

/** One sentence on what the guard did. @param {import('./outcome.js').Row[]} rows @param {string} site */
export function verdictOf(rows, site) {
  const isAttack = leaksWithoutGuard(rows)
  return byFramework(rows, ({ guarded }) => [
    element('strong', ...colourAndText(guarded, isAttack, site)),
  ])
}
