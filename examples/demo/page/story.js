import { byFramework } from './by-framework.js'
import { shown, titled } from './element.js'
import { findingsFor, leaksWithoutGuard, OUTCOMES, outcomeOf, refusalIn } from './outcome.js'

/** @typedef {import('./outcome.js').Answer} Answer */

const NOT_FOLLOWED = 'The demo does not follow this redirect.'

/** How a path that the login check did not know came to name the secret. @param {string} path */
function stepsToSecret(path) {
  // Only escapes of ASCII can spell the secret's path, so `unescape` will do, and it never throws.
  const decoded = unescape(path)
  const steps = [
    decoded !== path && 'decoded it',
    decoded.includes('//') && 'read the doubled slash as one',
    /\/\.\.?\//.test(decoded) && 'resolved its dots',
    /^\/admin\//i.test(decoded) && /[A-Z]/.test(decoded) && 'ignored its letter case',
  ].filter((step) => typeof step === 'string')
  return new Intl.ListFormat('en').format(steps) || 'read it in another way'
}

/** What one answer means. @param {Answer} answer @param {string} site */
function sentenceOf(answer, site) {
  const { target, status, location, download } = answer
  const path = target.replace(/\?.*/, '')
  /** @type {Partial<Record<import('./outcome.js').Outcome, string>>} */
  const sentences = {
    leak: `The secret was sent, with no login. The login check read the path as it was spelled, ${path}. The file server or router ${stepsToSecret(path)}, and so found the secret.`,
    offSite: `The app sent the visitor to ${location}, which is not on this site.`,
    unsafeName: `The download is named ${download?.name}, which is not safe as a file name.`,
    garbledName: `A browser reads the name of the download as ${download?.name}, which is garbled.`,
    failure: `The app failed, and answered ${status}.`,
    tooLong: `The URL is too long for Node, which answered ${status}.`,
    reject: `The guard answered ${status}, and the app did not run.`,
    unsafeRedirect: `The app’s safeRedirect went to ${location} instead. ${refusalIn(answer)?.message}`,
    login: `The app’s login check answered ${status}, and sent no secret.`,
    cleanedName: `The app’s safeAttachment named the download ${download?.name}.`,
  }
  const other = location ? `The app redirected to ${location}.` : `The app answered ${status}.`
  return sentences[outcomeOf(answer, site)] ?? other
}

/** @param {Answer} answer @param {string} action */
const reasonsFor = (answer, action) =>
  new Set(findingsFor(answer, action).map((one) => one.message))

/** What the guard did to a request that passed. @param {Answer} answer */
function passageOf(answer) {
  const repairs = reasonsFor(answer, 'rewrite')
  // These apps set no `allowEncodedSlashes`, so only a route can have let the slash in.
  const hasSlash = answer.findings.some(({ code }) => code === 'encoded-separator')
  return [
    ...(repairs.size > 0 ? ['The guard repaired the URL before the app saw it.', ...repairs] : []),
    hasSlash && 'The encoded slash is let in, because a route of the app takes it as a value.',
  ]
}

/** @param {(string | false | undefined)[]} sentences */
const joined = (sentences) => [
  sentences
    .filter((one) => typeof one === 'string')
    .map(shown)
    .join(' '),
]

/** The verdict's reasons, all read from the apps' answers. @param {import('./outcome.js').Row[]} rows @param {string} site */
export function storyOf(rows, site) {
  const leaks = leaksWithoutGuard(rows)
  const harmOf = (/** @type {Answer} */ answer) =>
    OUTCOMES[outcomeOf(answer, site)].colour === 'harm' && sentenceOf(answer, site)
  const stepOf = (/** @type {Answer} */ answer, /** @type {number} */ at) => [
    at > 0 && `The demo then asked for ${answer.target}.`,
    ...(outcomeOf(answer, site) === 'reject' ? [] : passageOf(answer)),
    sentenceOf(answer, site),
    leaks && outcomeOf(answer, site) === 'echo' && 'It sent no secret.',
    ...reasonsFor(answer, 'reject'),
  ]
  const without = byFramework(rows, ({ bare }) => joined(bare.map(harmOf)))
  const guarded = byFramework(rows, ({ guarded }) =>
    joined([...guarded.flatMap(stepOf), Boolean(guarded.at(-1)?.location) && NOT_FOLLOWED]),
  )
  return [...titled('Without the guard', without), ...titled('With the guard', guarded)]
}
