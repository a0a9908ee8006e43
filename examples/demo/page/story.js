import { byFramework } from './by-framework.js'
import { shown, titled } from './element.js'
import {
  findingsFor,
  leaksWithoutGuard,
  OUTCOMES,
  outcomeOf,
  refusalIn,
  staysOn,
} from './outcome.js'

/** @typedef {import('./outcome.js').Answer} Answer */

const UNKNOWN_SITE = 'These apps do not know their own site. A real app sets redirects.origin.'
const NOT_FOLLOWED = 'The demo does not follow this redirect.'

/** What one answer means. @param {Answer} answer @param {string} site */
function sentenceOf(answer, site) {
  const { target, status, location, download } = answer
  const isOwnSite = staysOn(new URL(site + target).searchParams.get('next') ?? '', site)
  const refusal = refusalIn(answer)
  const why = refusal?.reason === 'off-site' && isOwnSite ? UNKNOWN_SITE : refusal?.message
  const how = /^\/staff\//i.test(target)
    ? 'router ignored letter case'
    : 'file server or router decoded it'
  /** @type {Partial<Record<import('./outcome.js').Outcome, string>>} */
  const sentences = {
    leak: `The secret was sent, with no login. The login check read the path as it was spelled, ${target.replace(/\?.*/, '')}. The ${how}, and found the secret.`,
    offSite: `The app sent the visitor to ${location}, which is not on this site.`,
    unsafeName: `The download is named ${download?.name}, which is not safe as a file name.`,
    failure: `The app failed, and answered ${status}.`,
    tooLong: `The URL is too long for Node, which answered ${status}.`,
    reject: `The guard answered ${status}, and the app did not run.`,
    unsafeRedirect: `The app’s safeRedirect went to ${location} instead. ${why}`,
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
    // The guard's message tells how to let an honest request in. That is no advice for a leak.
    ...(leaks ? [] : reasonsFor(answer, 'reject')),
  ]
  const without = byFramework(rows, ({ bare }) => joined(bare.map(harmOf)))
  const guarded = byFramework(rows, ({ guarded }) =>
    joined([...guarded.flatMap(stepOf), Boolean(guarded.at(-1)?.location) && NOT_FOLLOWED]),
  )
  return [...titled('Without the guard', without), ...titled('With the guard', guarded)]
}
