import { byFramework } from './by-framework.js'
import { code, titled } from './element.js'
import { findingsFor, leaksWithoutGuard, outcomeOf, refusalIn, staysOn } from './outcome.js'

/** @typedef {import('./outcome.js').Answer} Answer */
/** @typedef {import('./outcome.js').Row} Row */
/** @typedef {(Node | string)[]} Words */

/** Why an answer harms the site, if it does. @param {Answer} answer @param {string} site @returns {Words} */
function harmOf(answer, site) {
  const { target, status, location = '', download } = answer
  switch (outcomeOf(answer, site)) {
    case 'leak':
      return [
        'The secret was sent, with no login. The login check read the path as it was spelled, ',
        code(target.replace(/\?.*/, '')),
        /^\/staff\/pay\/?(?:\?|$)/i.test(target)
          ? '. The router then ignored letter case, and ran the route /staff/pay. '
          : '. The file server or router then decoded the path, and found what it protects. ',
      ]
    case 'offSite':
      return ['The app sent the visitor to ', code(location), ', which is not on this site. ']
    case 'unsafeName':
      return [
        'The download is named ',
        code(download?.name ?? ''),
        ', which is not safe as a file name. Each browser may repair it in another way. ',
      ]
    case 'failure':
      return [`The app failed, and answered ${status}. `]
    default:
      return []
  }
}

/** @param {Answer} answer @param {string} action */
const reasonsFor = (answer, action) =>
  [...new Set(findingsFor(answer, action).map(({ message }) => message))].join(' ')

/** How a request got past the guard, if there is more to say than that it did. @param {Answer} answer */
function passageOf(answer) {
  const repairs = reasonsFor(answer, 'rewrite')
  // These apps set no `allowEncodedSlashes`, so only a route can have let the slash in.
  const hasSlash = answer.findings.some(
    ({ code, part }) => code === 'encoded-separator' && part === 'path',
  )
  return [
    repairs && `The guard repaired the URL before the app saw it. ${repairs} `,
    hasSlash && 'The encoded slash is let in, because a route of the app takes it as a value. ',
  ].filter((sentence) => typeof sentence === 'string')
}

/** @param {Answer} answer @param {string} site @returns {Words} */
function refusedRedirectOf(answer, site) {
  const next = new URL(site + answer.target).searchParams.get('next') ?? ''
  const isOwnOrigin = refusalIn(answer)?.reason === 'off-site' && staysOn(next, site)
  const reason = isOwnOrigin
    ? `The target is on ${site}, but these apps do not know that this is their own site. A real app lists it in redirects.origin.`
    : refusalIn(answer)?.message
  return ['The app’s safeRedirect went to ', code(answer.location ?? ''), ` instead. ${reason} `]
}

/** What a guarded app did with a request that passed. @param {Answer} answer @param {string} site @returns {Words} */
function appAnswerOf(answer, site) {
  const { status, location, download } = answer
  const outcome = outcomeOf(answer, site)
  const harm = harmOf(answer, site)
  if (harm.length > 0) return harm
  if (outcome === 'unsafeRedirect') return refusedRedirectOf(answer, site)
  if (outcome === 'login') return [`The app’s login check answered ${status}, and sent no secret. `]
  if (download) return ['safeAttachment named the download ', code(download.name), '. ']
  if (location) return ['The app redirected to ', code(location), '. ']
  return [`The app answered ${status}. `]
}

/** What happened to one request to a guarded app. @param {Answer} answer @param {string} site @returns {Words} */
function stepOf(answer, site) {
  const { status } = answer
  const outcome = outcomeOf(answer, site)
  if (outcome === 'tooLong') return [`The URL is too long for Node, which answered ${status}. `]
  if (outcome === 'reject') return [`The guard answered ${status}, and the app did not run. `]
  return [...passageOf(answer), ...appAnswerOf(answer, site)]
}

/** The verdict's reasons, all read from what the apps answered. @param {Row[]} rows @param {string} site */
export const storyOf = (rows, site) => [
  ...titled(
    'Without the guard',
    byFramework(rows, ({ bare }) => bare.flatMap((answer) => harmOf(answer, site))),
  ),
  ...titled(
    'With the guard',
    byFramework(rows, ({ guarded }) => [
      ...guarded.flatMap((answer, at) => [
        ...(at > 0 ? ['The demo then asked for ', code(answer.target), '. '] : []),
        ...stepOf(answer, site),
        // The guard's message tells how to let an honest request in. That is no advice for a leak.
        leaksWithoutGuard(rows) ? '' : reasonsFor(answer, 'reject'),
      ]),
      guarded.at(-1)?.location ? 'The demo does not follow this redirect.' : '',
    ]),
  ),
]
